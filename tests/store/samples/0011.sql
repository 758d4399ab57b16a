BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	level INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	content TEXT NOT NULL, due DATE, seed INTEGER, late_from DATETIME, 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "assignments" VALUES(1,1,1,'lesson','capturing',0,8,'Capturing','',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES(2,1,2,'pack','e88485711931c1bfb4929ad0514ea9f279f1930b20458a603cc29d008bfa90bd',0,3,'Friday at the caffè','format = 1
title = "Friday at the caffè"
description = "Three to begin with."

[[puzzle]]
title = "Out of reach"
game = "scopa"
seat = 1
hand = "2s 3c 8b"
table = "4d"
stock = 24
goal = "no sweep"

[[puzzle]]
title = "There and back"
game = "scopa"
seat = 2
hand = "7d 9s"
table = "2c 8s"
others = [
    "6s",
]
stock = 0
your_pile = "1d 1c 1s 1b 2d 2s 3c 3s 6d 6c 7s 10c 10s"
their_pile = "2b 3d 3b 4d 4c 4s 4b 5d 5c 5s 5b 6b 7c 7b 8d 8c 8b 9d 9c 9b 10d 10b"
scope = "1-0"
last_capture = "them"
score = "9-7"
goal = "settebello"
explanation = """
Their 6 can''t take it.
Win it back with the \"Cavallo\"."""

[[puzzle]]
game = "scopone napola=true"
seat = 4
hand = "4s 10s"
table = "7d 9b"
stock = 0
your_pile = "1c 1s 2d 2c 5d 5c 6c 8c 8s"
their_pile = "1b 2s 2b 3c 3s 3b 4d 4b 5s 5b 6d 6s 6b 7c 7s 7b 8d 8b 9d 9c 9s 10d 10c 10b"
last_capture = "them"
goal = "settebello"
',NULL,NULL,NULL);
INSERT INTO "assignments" VALUES(3,1,3,'puzzles','',1,2,'','["8d1b26fcf7", "91dbdb442c"]','2026-03-20',NULL,'2026-03-20 23:00:00.000000');
INSERT INTO "assignments" VALUES(4,1,4,'drill','cards',1,2,'Name the cards','[["name-card", "scopa | hands 2b 7b 8c / 1d 6d 7s | table 2d 2s 3b 10c | stock 8s 5b 10s 9d 3c 10d 9c 4d 4b 4c 1s 9b 5s 6c 9s 7c 1c 10b 6s 5c 4s 3s 8b 2c 8d 7d 1b 3d 6b 5d | moves 7b:2d+2s+3b 1d 2b 6d 8c:2b+6d 7s 8s:1d+7s 10d:10c 10s 3c 5b 9d 9c:9d 4c 4d:4c 9b", "4b"], ["name-suit", "scopa | hands 5s 7c 10c / 3c 7s 8b | table 1b 2b 5d 8c | stock 6b 5b 3s 9d 2s 10s 1d 7b 4d 7d 9b 8d 9s 5c 3d 6s 2c 9c 1c 6d 6c 8s 4s 4b 4c 1s 2d 3b 10d 10b | moves 7c:2b+5d 3c 10c 8b:8c 5s 7s 6b:1b+5s 2s 5b:2s+3c 9d 3s 10s:10c 7b:7s 9b:9d 4d 7d:3s+4d 1d 8d 3d 9c:1d+8d 9s 2c", "5c"]]',NULL,NULL,NULL);
CREATE TABLE "attempts" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	item TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	answer TEXT NOT NULL, slips INTEGER, at DATETIME, is_repeat BOOLEAN DEFAULT 0 NOT NULL, seconds FLOAT, rating FLOAT, deviation FLOAT, volatility FLOAT, hand_in INTEGER, 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "attempts" VALUES(1,3,'lesson/capturing','single-first','wrong','0 moves 5d:2c+3b',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(2,3,'lesson/capturing','single-first','right','',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(3,4,'lesson/capturing','single-first','right','',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(4,1,'lesson/the-cards','suits','right','',0,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(5,1,'lesson/the-cards','find-coins','right','',2,NULL,1,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(6,1,'library','k3v9q2','right','',0,'2026-03-14 18:40:00.000000',0,12.5,1170.5,295.25,0.06,NULL);
INSERT INTO "attempts" VALUES(7,1,'library','b7m4x8','wrong','0 moves 7d:3s+4b',NULL,'2026-03-14 18:41:00.000000',0,31.0,NULL,NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(8,1,'pack/2','5f3a9c0d1e','right','',0,'2026-12-30 06:39:26.375470',0,8.5,NULL,NULL,NULL,NULL);
CREATE TABLE class_teachers (
	class_id INTEGER NOT NULL, 
	login TEXT NOT NULL, 
	PRIMARY KEY (class_id, login), 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "class_teachers" VALUES(1,'verdi');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	code TEXT NOT NULL, 
	joining BOOLEAN DEFAULT 1 NOT NULL, 
	paused BOOLEAN DEFAULT 0 NOT NULL, 
	ranking BOOLEAN DEFAULT 0 NOT NULL, 
	changes INTEGER DEFAULT '0' NOT NULL, "key" TEXT DEFAULT '' NOT NULL, 
	UNIQUE (code)
);
INSERT INTO "classes" VALUES(1,'3B','K76GVK',1,0,0,14,'5c0fa1ea3b07');
CREATE TABLE deletions (
	id INTEGER NOT NULL, 
	class_code TEXT, 
	learner INTEGER, 
	name TEXT, 
	at DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deletions" VALUES(1,'K76GVK',7,NULL,'2026-12-30 04:00:00');
CREATE TABLE drafts (
	id INTEGER NOT NULL, 
	learner_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (learner_id, kind, "key"), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "drafts" VALUES(1,1,'analysis','','["scopa.2.11.0/-----t---ht----t-t------h--------------h/0.30.x/0.0/0.0"]');
CREATE TABLE first_choices (
	learner_id INTEGER NOT NULL,
	position TEXT NOT NULL,
	move TEXT NOT NULL,
	PRIMARY KEY (learner_id, position),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "first_choices" VALUES(1,'3f1c0a9be27d5c44','');
CREATE TABLE former_names (
	learner_id INTEGER NOT NULL, 
	bearer INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (learner_id, bearer, name), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "former_names" VALUES(5,5,'Clara');
CREATE TABLE game_log (
	log_id INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	PRIMARY KEY (log_id, ply)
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
INSERT INTO "game_log" VALUES(3,0,'deal','scopa | hands 1c 3d 6b / 4c 7b 10s | table 1d 3c 3s 10c | stock 9s 1s 5c 6c 2s 5s 2b 10d 1b 6s 5b 8c 6d 8s 4s 2d 9b 9c 9d 8b 4b 8d 7c 3b 7s 7d 4d 2c 5d 10b');
INSERT INTO "game_log" VALUES(3,1,'computer_move','1c:1d');
INSERT INTO "game_log" VALUES(3,2,'computer_move','4c');
INSERT INTO "game_log" VALUES(3,3,'computer_move','3d:3c');
INSERT INTO "game_log" VALUES(3,4,'computer_move','7b:3s+4c');
INSERT INTO "game_log" VALUES(3,5,'computer_move','6b');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	learner_id INTEGER NOT NULL,
	opponent TEXT NOT NULL,
	practice BOOLEAN NOT NULL,
	first_dealer INTEGER NOT NULL,
	started_at DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL,
	imported BOOLEAN DEFAULT 0 NOT NULL,
	opened INTEGER, rounds_to_play INTEGER, log_id INTEGER DEFAULT '0' NOT NULL, entries INTEGER DEFAULT '0' NOT NULL, graded INTEGER DEFAULT '0' NOT NULL,
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "games" VALUES(1,1,'master',1,0,'2026-12-25 06:26:47',0,1,NULL,1,43,43);
INSERT INTO "games" VALUES(2,1,'',0,3,'2026-03-14 18:30:05.000000',1,NULL,NULL,2,37,0);
CREATE TABLE graded_rounds (
	game_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	rules TEXT NOT NULL,
	own INTEGER NOT NULL,
	helped INTEGER NOT NULL,
	margin FLOAT NOT NULL,
	won BOOLEAN,
	PRIMARY KEY (game_id, number),
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "graded_rounds" VALUES(1,1,'scopa-casual target=21 napola=true',10,2,-1.0,NULL);
CREATE TABLE hand_ins (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	name TEXT NOT NULL, 
	received_at DATETIME NOT NULL, 
	standing TEXT NOT NULL, 
	learner_id INTEGER, 
	topic TEXT, 
	worked_at DATETIME, 
	tries TEXT NOT NULL, 
	added INTEGER NOT NULL, 
	refused INTEGER NOT NULL, 
	UNIQUE (class_id, digest), 
	FOREIGN KEY(class_id) REFERENCES classes (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "hand_ins" VALUES(1,1,'SCOPAHW1ABCD','0f3c','','2026-03-21 08:00:00.000000','broken',NULL,NULL,NULL,'[]',0,0);
CREATE TABLE learners (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	used INTEGER
);
INSERT INTO "learners" VALUES(1,'',1);
INSERT INTO "learners" VALUES(2,'Niccolò',NULL);
INSERT INTO "learners" VALUES(3,'Anna',NULL);
INSERT INTO "learners" VALUES(4,'Bruno',NULL);
INSERT INTO "learners" VALUES(5,'Chiara',NULL);
INSERT INTO "learners" VALUES(6,'Nicolò D''Amico',NULL);
CREATE TABLE lessons_done (
	learner_id INTEGER NOT NULL,
	lesson TEXT NOT NULL,
	stars INTEGER NOT NULL,
	PRIMARY KEY (learner_id, lesson),
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "lessons_done" VALUES(2,'capturing',3);
CREATE TABLE live_tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	hints BOOLEAN NOT NULL, 
	rounds INTEGER, 
	opponent TEXT NOT NULL, 
	seed TEXT, 
	by_pupil BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	entries INTEGER NOT NULL, 
	round_number INTEGER NOT NULL, 
	totals TEXT NOT NULL, 
	changes INTEGER DEFAULT '0' NOT NULL, 
	driver TEXT, 
	lease_until FLOAT DEFAULT '0' NOT NULL, log_id INTEGER DEFAULT '0' NOT NULL, rounds_over INTEGER DEFAULT '0' NOT NULL, cappotto INTEGER, 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "live_tables" VALUES(1,1,1,'scopa',1,1,'greedy','7',0,'open',6,1,'0 0',5,NULL,0.0,3,0,NULL);
CREATE TABLE logins (
	name TEXT NOT NULL, 
	teacher BOOLEAN NOT NULL, 
	learner_id INTEGER NOT NULL, 
	PRIMARY KEY (name, teacher), 
	UNIQUE (learner_id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "logins" VALUES('b.verdi',0,4);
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
CREATE TABLE own_lessons (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	content TEXT NOT NULL, 
	steps TEXT NOT NULL, 
	is_gone BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "own_lessons" VALUES('own-friday','Venerdì.ipynb','9b1d0c77aa01','3c5e71 88d0fa',0);
CREATE TABLE pupils (
	learner_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	code TEXT, 
	PRIMARY KEY (learner_id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id), 
	FOREIGN KEY(class_id) REFERENCES classes (id), 
	UNIQUE (code)
);
INSERT INTO "pupils" VALUES(3,1,'DVPGVT7W');
INSERT INTO "pupils" VALUES(4,1,'637B3RDB');
INSERT INTO "pupils" VALUES(5,1,NULL);
INSERT INTO "pupils" VALUES(6,1,NULL);
CREATE TABLE puzzle_packs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	learner_id INTEGER NOT NULL,
	title TEXT NOT NULL,
	text TEXT NOT NULL,
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "puzzle_packs" VALUES(1,2,'Perché no?','format = 1');
INSERT INTO "puzzle_packs" VALUES(2,1,'Friday at the caffè','format = 1
title = "Friday at the caffè"
description = "Three to begin with."

[[puzzle]]
title = "Out of reach"
game = "scopa"
seat = 1
hand = "2s 3c 8b"
table = "4d"
stock = 24
goal = "no sweep"

[[puzzle]]
title = "There and back"
game = "scopa"
seat = 2
hand = "7d 9s"
table = "2c 8s"
others = [
    "6s",
]
stock = 0
your_pile = "1d 1c 1s 1b 2d 2s 3c 3s 6d 6c 7s 10c 10s"
their_pile = "2b 3d 3b 4d 4c 4s 4b 5d 5c 5s 5b 6b 7c 7b 8d 8c 8b 9d 9c 9b 10d 10b"
scope = "1-0"
last_capture = "them"
score = "9-7"
goal = "settebello"
explanation = """
Their 6 can''t take it.
Win it back with the \"Cavallo\"."""

[[puzzle]]
game = "scopone napola=true"
seat = 4
hand = "4s 10s"
table = "7d 9b"
stock = 0
your_pile = "1c 1s 2d 2c 5d 5c 6c 8c 8s"
their_pile = "1b 2s 2b 3c 3s 3b 4d 4b 5s 5b 6d 6s 6b 7c 7s 7b 8d 8b 9d 9c 9s 10d 10c 10b"
last_capture = "them"
goal = "settebello"
');
CREATE TABLE question_answers (
	question_id INTEGER NOT NULL, 
	learner_id INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	is_right BOOLEAN, 
	PRIMARY KEY (question_id, learner_id), 
	FOREIGN KEY(question_id) REFERENCES questions (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "question_answers" VALUES(1,3,'7d:3s+4b',1);
INSERT INTO "question_answers" VALUES(1,4,'3c:3s',0);
CREATE TABLE questions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	shows_tally BOOLEAN NOT NULL, 
	right_moves TEXT NOT NULL, 
	analysis TEXT NOT NULL, 
	until DATETIME, 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "questions" VALUES(1,1,'scopa.2.11.0/-----t---ht----t-t------h--------------h/0.30.x/0.0/0.0','revealed',0,'7d:2c+5c 7d:3s+4b 10b:2c+3s+5c','[[["7d:2c+5c", 0.96, 0.269162, 0.0, 0.0], ["7d:3s+4b", 0.613333, 0.247705, 0.346667, 0.314648], ["10b:2c+3s+5c", 0.253333, 0.321868, 0.706667, 0.400371], ["3c:3s", -0.066667, 0.33077, 1.026667, 0.391559]], [[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0], [0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.0, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.0, 0.0, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.0, 0.09090909090909094, 0.0, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.0, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.09090909090909094, 0.0]], [[0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0], [0.3302785923753666, 0.2558651026392962, 0.17613636363636365, 0.2558651026392962, 0.2558651026392962, 0.3302785923753666, 0.2558651026392962, 0.3302785923753666, 0.3302785923753666, 0.2558651026392962]]]]','2026-12-25 17:11:49.210335');
CREATE TABLE server_keys (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	learner_id INTEGER NOT NULL, 
	teacher BOOLEAN NOT NULL, 
	started_at DATETIME DEFAULT CURRENT_TIMESTAMP NOT NULL, until DATETIME, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "sessions" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',3,0,'2026-12-25 16:41:42','2999-01-01 00:00:00.000000');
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
CREATE TABLE site_addresses (
	login TEXT NOT NULL, 
	address TEXT NOT NULL, 
	PRIMARY KEY (login)
);
INSERT INTO "site_addresses" VALUES('','https://example.org/scopa/');
CREATE TABLE slips (
	game_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	ply INTEGER NOT NULL,
	position TEXT NOT NULL,
	totals TEXT NOT NULL,
	move TEXT NOT NULL,
	best TEXT NOT NULL,
	idea TEXT NOT NULL,
	cost FLOAT NOT NULL,
	stands BOOLEAN NOT NULL,
	is_bad BOOLEAN NOT NULL,
	PRIMARY KEY (game_id, number, ply),
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "slips" VALUES(1,1,1,'scopa-casual target=21 napola=true | hands 2c 9d 10c / 3c 5c 8c | table 1c 1s 3b 6b | stock 9s 6d 10s 6c 7b 6s 3s 9c 5s 9b 10b 4s 7s 5b 4c 4d 1d 4b 1b 2s 7c 7d 8s 8d 8b 2b 5d 2d 10d 3d | moves 2c:1c+1s','0 0','3c:3b','5c','races',0.25,1,0);
CREATE TABLE table_seats (
	table_id INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	learner_id INTEGER NOT NULL, 
	seen FLOAT, 
	away BOOLEAN DEFAULT 0 NOT NULL, 
	ready INTEGER DEFAULT '0' NOT NULL, 
	game_id INTEGER, has_left BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, player), 
	FOREIGN KEY(table_id) REFERENCES live_tables (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "table_seats" VALUES(1,0,3,NULL,0,0,NULL,0);
INSERT INTO "table_seats" VALUES(1,1,4,NULL,0,0,NULL,0);
CREATE TABLE table_settings (
	class_id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	hints BOOLEAN NOT NULL, 
	rounds INTEGER, 
	opponent TEXT NOT NULL, 
	pupils_open BOOLEAN NOT NULL, 
	PRIMARY KEY (class_id), 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "table_settings" VALUES(1,'scopa target=16',0,2,'greedy',1);
CREATE TABLE tournament_games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	tournament_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	second INTEGER, 
	seed BIGINT, 
	table_id INTEGER, 
	outcome TEXT, 
	first_score INTEGER, 
	second_score INTEGER, 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_games" VALUES(1,1,1,1,1,2,NULL,NULL,'first',11,7);
INSERT INTO "tournament_games" VALUES(2,1,1,2,3,NULL,NULL,NULL,'bye',NULL,NULL);
CREATE TABLE tournament_players (
	tournament_id INTEGER NOT NULL, 
	learner_id INTEGER NOT NULL, 
	team INTEGER NOT NULL, 
	away BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (tournament_id, learner_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "tournament_players" VALUES(1,3,1,0);
INSERT INTO "tournament_players" VALUES(1,4,2,0);
INSERT INTO "tournament_players" VALUES(1,5,3,0);
CREATE TABLE tournaments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	swiss_rounds INTEGER, 
	on_devices BOOLEAN NOT NULL, 
	deals INTEGER, 
	same_deals BOOLEAN NOT NULL, 
	hints BOOLEAN NOT NULL, 
	finished BOOLEAN DEFAULT 0 NOT NULL, 
	FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "tournaments" VALUES(1,1,'Torneo di Natale','scopa',2,0,NULL,0,0,0);
CREATE TABLE work (
	learner_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	done INTEGER NOT NULL, 
	answered INTEGER NOT NULL, 
	correct INTEGER NOT NULL, 
	struggling BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (learner_id, topic), 
	FOREIGN KEY(learner_id) REFERENCES learners (id)
);
INSERT INTO "work" VALUES(3,'lesson/capturing',1,1,0,0,'2026-12-25 16:41:43.317378');
INSERT INTO "work" VALUES(4,'lesson/capturing',1,1,1,0,'2026-12-25 16:41:43.327521');
CREATE INDEX ix_games_learner_id ON games (learner_id);
CREATE INDEX ix_puzzle_packs_learner_id ON puzzle_packs (learner_id);
CREATE INDEX ix_pupils_class_id ON pupils (class_id);
CREATE INDEX ix_sessions_learner_id ON sessions (learner_id);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_live_tables_class_id ON live_tables (class_id);
CREATE INDEX ix_table_seats_learner_id ON table_seats (learner_id);
CREATE INDEX ix_tournaments_class_id ON tournaments (class_id);
CREATE INDEX ix_tournament_players_learner_id ON tournament_players (learner_id);
CREATE INDEX ix_tournament_games_tournament_id ON tournament_games (tournament_id);
CREATE INDEX ix_questions_class_id ON questions (class_id);
CREATE INDEX ix_question_answers_learner_id ON question_answers (learner_id);
CREATE INDEX ix_attempts_learner ON attempts (learner_id, topic);
CREATE INDEX ix_attempts_topic ON attempts (topic, outcome);
CREATE INDEX ix_hand_ins_class_id ON hand_ins (class_id);
CREATE INDEX ix_hand_ins_learner_id ON hand_ins (learner_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',7);
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('puzzle_packs',2);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',4);
INSERT INTO "sqlite_sequence" VALUES('attempts',8);
INSERT INTO "sqlite_sequence" VALUES('live_tables',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('tournament_games',2);
INSERT INTO "sqlite_sequence" VALUES('questions',1);
INSERT INTO "sqlite_sequence" VALUES('hand_ins',1);
COMMIT;
