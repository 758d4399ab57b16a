BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	joining BOOLEAN DEFAULT 1 NOT NULL, 
	paused BOOLEAN DEFAULT 0 NOT NULL, 
	ranking BOOLEAN DEFAULT 0 NOT NULL, 
	changes INTEGER DEFAULT '0' NOT NULL, 
	UNIQUE (code)
);
CREATE TABLE game_log (
	game_id INTEGER NOT NULL,
	ply INTEGER NOT NULL,
	kind TEXT NOT NULL,
	detail TEXT NOT NULL,
	PRIMARY KEY (game_id, ply),
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_log" VALUES(1,0,'deal','scopa-casual target=21 napola=true | hands 2c 9d 10c / 3c 5c 8c | table 1c 1s 3b 6b | stock 9s 6d 10s 6c 7b 6s 3s 9c 5s 9b 10b 4s 7s 5b 4c 4d 1d 4b 1b 2s 7c 7d 8s 8d 8b 2b 5d 2d 10d 3d');
INSERT INTO "game_log" VALUES(1,1,'move','2c:1c+1s');
INSERT INTO "game_log" VALUES(1,2,'move','3c:3b');
INSERT INTO "game_log" VALUES(1,3,'move','9d');
INSERT INTO "game_log" VALUES(1,4,'move','5c');
INSERT INTO "game_log" VALUES(1,5,'move','10c');
INSERT INTO "game_log" VALUES(1,6,'move','8c');
INSERT INTO "game_log" VALUES(1,7,'move','6d:6b');
INSERT INTO "game_log" VALUES(1,8,'move','6c');
INSERT INTO "game_log" VALUES(1,9,'move','9s:9d');
INSERT INTO "game_log" VALUES(1,10,'move','6s:6c');
INSERT INTO "game_log" VALUES(1,11,'move','10s:10c');
INSERT INTO "game_log" VALUES(1,12,'move','7b');
INSERT INTO "game_log" VALUES(1,13,'move','3s');
INSERT INTO "game_log" VALUES(1,14,'move','4s');
INSERT INTO "game_log" VALUES(1,15,'move','5s:5c');
INSERT INTO "game_log" VALUES(1,16,'move','9b');
INSERT INTO "game_log" VALUES(1,17,'move','9c:9b');
INSERT INTO "game_log" VALUES(1,18,'move','10b:3s+7b');
INSERT INTO "game_log" VALUES(1,19,'move','4c:4s');
INSERT INTO "game_log" VALUES(1,20,'move','1d');
INSERT INTO "game_log" VALUES(1,21,'move','5b');
INSERT INTO "game_log" VALUES(1,22,'move','4d');
INSERT INTO "game_log" VALUES(1,23,'move','7s');
INSERT INTO "game_log" VALUES(1,24,'move','4b:4d');
INSERT INTO "game_log" VALUES(1,25,'move','1b:1d');
INSERT INTO "game_log" VALUES(1,26,'move','7d:7s');
INSERT INTO "game_log" VALUES(1,27,'move','2s');
INSERT INTO "game_log" VALUES(1,28,'move','8d:8c');
INSERT INTO "game_log" VALUES(1,29,'move','7c:2s+5b');
INSERT INTO "game_log" VALUES(1,30,'move','8s');
INSERT INTO "game_log" VALUES(1,31,'move','2b');
INSERT INTO "game_log" VALUES(1,32,'move','2d:2b');
INSERT INTO "game_log" VALUES(1,33,'move','5d');
INSERT INTO "game_log" VALUES(1,34,'move','3d');
INSERT INTO "game_log" VALUES(1,35,'move','8b:8s');
INSERT INTO "game_log" VALUES(1,36,'move','10d');
INSERT INTO "game_log" VALUES(1,37,'deal','scopa-casual target=21 napola=true | hands 4b 8c 9s / 3c 8b 9b | table 2d 7s 7b 10b | stock 8s 7c 2s 8d 2b 6s 1d 1c 3d 7d 4s 5c 3b 9c 10d 4d 6d 9d 10c 6c 5s 1s 4c 5d 5b 3s 6b 10s 2c 1b');
INSERT INTO "game_log" VALUES(1,38,'move','4b');
INSERT INTO "game_log" VALUES(1,39,'move','3c');
INSERT INTO "game_log" VALUES(1,40,'move','8c');
INSERT INTO "game_log" VALUES(1,41,'move','8b:8c');
INSERT INTO "game_log" VALUES(1,42,'take_back','0');
INSERT INTO "game_log" VALUES(2,0,'deal','scopone target=1 | hands 2s 3c 4b 7c 8c 8s 8b 9s 9b / 1d 1c 2b 3d 4s 5c 6s 7d 8d / 3b 4d 5s 6d 6c 9d 9c 10d 10c / 1s 1b 2c 3s 4c 5d 5b 6b 10s | table 2d 7s 7b 10b');
INSERT INTO "game_log" VALUES(2,1,'move','2s:2d');
INSERT INTO "game_log" VALUES(2,2,'move','1c');
INSERT INTO "game_log" VALUES(2,3,'move','4d');
INSERT INTO "game_log" VALUES(2,4,'move','5d:1c+4d');
INSERT INTO "game_log" VALUES(2,5,'move','7c:7s');
INSERT INTO "game_log" VALUES(2,6,'move','5c');
INSERT INTO "game_log" VALUES(2,7,'move','9d');
INSERT INTO "game_log" VALUES(2,8,'move','3s');
INSERT INTO "game_log" VALUES(2,9,'move','8b:3s+5c');
INSERT INTO "game_log" VALUES(2,10,'move','1d');
INSERT INTO "game_log" VALUES(2,11,'move','9c:9d');
INSERT INTO "game_log" VALUES(2,12,'move','6b');
INSERT INTO "game_log" VALUES(2,13,'move','4b');
INSERT INTO "game_log" VALUES(2,14,'move','6s:6b');
INSERT INTO "game_log" VALUES(2,15,'move','10c:10b');
INSERT INTO "game_log" VALUES(2,16,'move','4c:4b');
INSERT INTO "game_log" VALUES(2,17,'move','9b');
INSERT INTO "game_log" VALUES(2,18,'move','4s');
INSERT INTO "game_log" VALUES(2,19,'move','10d:1d+9b');
INSERT INTO "game_log" VALUES(2,20,'move','5b');
INSERT INTO "game_log" VALUES(2,21,'move','8s');
INSERT INTO "game_log" VALUES(2,22,'move','2b');
INSERT INTO "game_log" VALUES(2,23,'move','3b');
INSERT INTO "game_log" VALUES(2,24,'move','2c:2b');
INSERT INTO "game_log" VALUES(2,25,'move','8c:8s');
INSERT INTO "game_log" VALUES(2,26,'move','7d:7b');
INSERT INTO "game_log" VALUES(2,27,'move','6d');
INSERT INTO "game_log" VALUES(2,28,'move','1b');
INSERT INTO "game_log" VALUES(2,29,'move','9s:3b+6d');
INSERT INTO "game_log" VALUES(2,30,'move','3d');
INSERT INTO "game_log" VALUES(2,31,'move','5s:5b');
INSERT INTO "game_log" VALUES(2,32,'move','1s:1b');
INSERT INTO "game_log" VALUES(2,33,'move','3c:3d');
INSERT INTO "game_log" VALUES(2,34,'move','8d');
INSERT INTO "game_log" VALUES(2,35,'move','6c');
INSERT INTO "game_log" VALUES(2,36,'move','10s:4s+6c');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	learner_id INTEGER NOT NULL,
	opponent TEXT NOT NULL,
	practice BOOLEAN NOT NULL,
	first_dealer INTEGER NOT NULL,
	started_at DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL,
	imported BOOLEAN DEFAULT 0 NOT NULL,
	opened INTEGER,
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "games" VALUES(1,1,'master',1,0,'2026-12-25 06:26:47',0,1);
INSERT INTO "games" VALUES(2,1,'',0,3,'2026-03-14 18:30:05.000000',1,NULL);
CREATE TABLE learners (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	used INTEGER
);
INSERT INTO "learners" VALUES(1,'',1);
INSERT INTO "learners" VALUES(2,'Niccolò',NULL);
CREATE TABLE lessons_done (
	learner_id INTEGER NOT NULL,
	lesson TEXT NOT NULL,
	stars INTEGER NOT NULL,
	PRIMARY KEY (learner_id, lesson),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "lessons_done" VALUES(2,'capturing',3);
CREATE TABLE memory (
	learner_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	subject TEXT NOT NULL,
	detail TEXT NOT NULL,
	due DATETIME NOT NULL,
	reviewed DATETIME NOT NULL,
	state INTEGER NOT NULL,
	step INTEGER,
	stability FLOAT NOT NULL,
	difficulty FLOAT NOT NULL,
	PRIMARY KEY (learner_id, kind, subject, detail),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "memory" VALUES(1,'lesson-step','capturing','single-first','2026-03-14 18:31:00.000000','2026-03-14 18:30:00.000000',1,0,0.212,6.4133);
INSERT INTO "memory" VALUES(1,'name-card','scopa | hands 7s 7b 8b / 3c 4c 9b | table 1b 2c 4s 5s | stock 1s 1c 3s 9d 3b 6c 5d 5b 8d 9c 6d 4d 7c 7d 8c 10b 6s 2s 2b 5c 10d 10s 1d 2d 8s 6b 3d 9s 10c 4b','8b','2026-03-14 18:36:00.000000','2026-03-14 18:35:00.000000',1,0,0.212,6.4133);
CREATE TABLE pupils (
	learner_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	code TEXT, 
	PRIMARY KEY (learner_id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id), 
	UNIQUE (code)
);
CREATE TABLE puzzle_attempts (
	id INTEGER NOT NULL,
	learner_id INTEGER NOT NULL,
	puzzle_id TEXT NOT NULL,
	at DATETIME NOT NULL,
	seconds FLOAT NOT NULL,
	solved BOOLEAN NOT NULL,
	hinted BOOLEAN NOT NULL,
	wrong_move TEXT,
	solved_later BOOLEAN NOT NULL,
	rating FLOAT,
	deviation FLOAT,
	volatility FLOAT,
	PRIMARY KEY (id),
	UNIQUE (learner_id, puzzle_id),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "puzzle_attempts" VALUES(1,1,'k3v9q2','2026-03-14 18:40:00.000000',12.5,1,0,NULL,0,1170.5,295.25,0.06);
INSERT INTO "puzzle_attempts" VALUES(2,1,'b7m4x8','2026-03-14 18:41:00.000000',31.0,0,0,'7d:3s+4b',0,NULL,NULL,NULL);
CREATE TABLE puzzle_packs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	learner_id INTEGER NOT NULL,
	title TEXT NOT NULL,
	text TEXT NOT NULL,
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "puzzle_packs" VALUES(1,2,'Perché no?','format = 1');
CREATE TABLE server_keys (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	learner_id INTEGER NOT NULL, 
	teacher BOOLEAN NOT NULL, 
	started_at DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
CREATE TABLE settings (
	learner_id INTEGER NOT NULL,
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (learner_id, name),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "settings" VALUES(1,'look','french');
INSERT INTO "settings" VALUES(1,'pace','slow');
INSERT INTO "settings" VALUES(2,'look','plain');
CREATE TABLE steps_done (
	learner_id INTEGER NOT NULL,
	lesson TEXT NOT NULL,
	step TEXT NOT NULL,
	slips INTEGER NOT NULL,
	PRIMARY KEY (learner_id, lesson, step),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "steps_done" VALUES(1,'the-cards','suits',0);
INSERT INTO "steps_done" VALUES(1,'the-cards','find-coins',2);
CREATE INDEX ix_games_learner_id ON games (learner_id);
CREATE INDEX ix_puzzle_packs_learner_id ON puzzle_packs (learner_id);
CREATE INDEX ix_pupils_class_id ON pupils (class_id);
CREATE INDEX ix_sessions_learner_id ON sessions (learner_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',2);
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('puzzle_packs',1);
COMMIT;
