-- What the schema files cannot express. The search indexes hold no text of their own: see shared/rules/search.ts.
CREATE VIRTUAL TABLE job_search USING fts5(words, billing_words, note_words, content='', contentless_delete=1, tokenize='trigram case_sensitive 1');
--> statement-breakpoint
CREATE VIRTUAL TABLE customer_search USING fts5(words, content='', contentless_delete=1, tokenize='trigram case_sensitive 1');
--> statement-breakpoint
CREATE VIRTUAL TABLE customer_name_search USING fts5(words, content='', contentless_delete=1, tokenize='trigram case_sensitive 1');
--> statement-breakpoint
INSERT INTO container_sizes (size, size_key) VALUES
  ('10-yard', '10 yard'), ('20-yard', '20 yard'), ('40-yard', '40 yard'), ('53 Ft Trailer', '53 ft trailer');
--> statement-breakpoint
INSERT INTO stored_values (key, value) VALUES ('dataEpoch', json_quote(lower(hex(randomblob(16)))));
