-- Names and addresses are now found by more spellings. The server brings its indexes up to date when it next starts.
INSERT INTO stored_values (key, value) SELECT 'needsRespelling', 'true' WHERE EXISTS (SELECT 1 FROM customers) OR EXISTS (SELECT 1 FROM jobs);
