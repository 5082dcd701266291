-- A second place that is already in use has its folder, so where that is missing the disk is unplugged.
INSERT INTO `stored_values` (`key`, `value`)
SELECT 'secondPlace', json_object('folder', `value` ->> '$.backup.folder')
FROM `stored_values` WHERE `key` = 'settings' AND `value` ->> '$.backup.folder' IS NOT NULL;
