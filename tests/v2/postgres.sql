SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.breakout_boards (
    id bigint NOT NULL,
    rules bigint NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    level_set text NOT NULL,
    title text NOT NULL
);
ALTER TABLE public.breakout_boards ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.breakout_boards_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.breakout_entries (
    id bigint NOT NULL,
    board bigint NOT NULL,
    shown integer NOT NULL,
    name text NOT NULL,
    score bigint NOT NULL,
    level bigint,
    seconds double precision,
    date text,
    verified integer NOT NULL,
    game text,
    course text
);
ALTER TABLE public.breakout_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.breakout_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.breakout_replays (
    entry bigint NOT NULL,
    size bigint NOT NULL,
    gzipped bytea NOT NULL
);
CREATE TABLE public.breakout_schema (
    version integer NOT NULL
);
CREATE TABLE public.breakout_tallies (
    board bigint NOT NULL,
    width bigint NOT NULL,
    bucket bigint NOT NULL,
    entries bigint NOT NULL
);
CREATE TABLE public.breakout_totals (
    entries bigint NOT NULL,
    replay_bytes bigint NOT NULL
);
COPY public.breakout_boards (id, rules, mode, difficulty, level_set, title) FROM stdin;
1	1	campaign	hard	7d759e77d097cb65	The campaign
2	1	invasion	easy	generated	Generated
3	1	survival	hard	generated	Generated
4	1	campaign	medium	a11446b839db2dc5	Grüße and 1 more
5	1	campaign	medium	7d759e77d097cb65	The campaign
6	2	invasion	easy	generated	Generated
\.
COPY public.breakout_entries (id, board, shown, name, score, level, seconds, date, verified, game, course) FROM stdin;
1	1	1	Bot	217950	22	794	2026-12-25T07:17:46.510Z	1	5c60782caaa45ad4	\N
2	2	1	Bot	26800	3	183	2026-12-25T07:17:46.676Z	1	524abcedc3991cff	\N
3	3	1	Bot	17	1	45	2026-12-25T07:17:46.814Z	1	7057f1fe6ef077f6	\N
4	4	1	美咲	1200	\N	\N	2026-12-25T07:17:47.053Z	0	\N	\N
5	4	1	Zoë	900	\N	\N	2026-12-25T07:17:46.924Z	0	\N	\N
6	5	1	Old Timer	500	\N	\N	\N	0	\N	\N
7	6	1	p0	0	\N	\N	\N	0	\N	\N
8	6	1	p1	1000	\N	\N	\N	0	\N	\N
9	6	1	p2	2000	\N	\N	\N	0	\N	\N
10	6	1	p3	3000	\N	\N	\N	0	\N	\N
11	6	1	p4	4000	\N	\N	\N	0	\N	\N
12	6	1	p5	5000	\N	\N	\N	0	\N	\N
13	6	1	p6	6000	\N	\N	\N	0	\N	\N
14	6	1	p7	7000	\N	\N	\N	0	\N	\N
15	6	1	p8	8000	\N	\N	\N	0	\N	\N
16	6	1	p9	9000	\N	\N	\N	0	\N	\N
17	6	1	p10	10000	\N	\N	\N	0	\N	\N
18	6	1	p11	0	\N	\N	\N	0	\N	\N
19	6	1	Zoë	27100	3	151	2026-12-26T12:05:21.195Z	1	23a6f9db317fc78f	9033a37252508960
\.
COPY public.breakout_replays (entry, size, gzipped) FROM stdin;
19	2935	\\x1f8b0800000000000003b5590b73dbc611fe2b0748b2dd84b6eefd90c716091094ecc44dddc675eb4c27bd67acc8b61c4b762784d2dfdeb90321021028519ea90e2f7d3cdeededeeb7bb38d67938fbf45e5fe40778927ffafcce9fa7a7f767cee707f9c9872ffafce4ec433ec9dd490827f6f3bb8bdff383dcebf3dff3497eeebdcb0fd024ffe4cf3fbfbbc80feafcdc9e7df2f9011608c2497ef6f9c29ebd8f23fd270d7271624fcff3032411a693fcddc997381d99e4effc17ff2e3d994f4d1738c9ed5baf2fe20441bf3bf793fcad3e7f9b1fe401596490a1f91fabef9de7073ffd6b929f7cf8f8f9e23c3fc8cb3afbf972c9e765d3d6473a9bcbeada7fbafaab77df1c15871b3f8e3db27b659ddd1f39c98f45591445b96ef1686fcde5ead67bea4c6fe79b3f2dcb72b95c6e983d9e703a2673bd571d8eaebffffcfd95c86bc15b29dae16f50dcde623b2d0dcffdefc626bc454b0f16fdae07a3269e5f17b7a7befdef8bbbcf9d3d4912dc5ffd475777d27ecc561dabfe30493b45fac66cb95cceea6c52c587b5a6765f9475f6df95053b228fba61b55ed1409fe8debc9ab77f653aaf5a4b858eaa6ea1c35eb69ea975836dce47c76b8d16b76b755b877978d89774d4ddb3f7d391d595f3a3feecc54dccfa78b99cd5bbb2189ba0ed37edf47f7fb97c15a9df1c2d93ee4cff7bcf0eafd9a4d8e002e31afae9c958ccbbc5caf74e6743658dcdd8674fcfdcb366ce4689fbcfee60fa7a8f348b1c99ae37cb58f08b66ba3ee2ee1795c4e985ff625614f36aad995631b386a8557154677fab8a5bdc74b30a7ebb5cce0e9f3f3b3e3e5a2c9e3e7d7a7878389d4ea7b3f9d1e2a8e5fe3541b3b25a96a915ab7b395d0c5a355bb7d5b79e5755b57dbc7ad904ffb4d8f26e6bba1fbffff060a0c92d9d2a834787b195cdad699d95c5ff9beb4df76a51555595425a392d8a3afbf7e5b2cfb3dbd36cbdfbfa561d6cceac3be7ab677cbb2246e3d16ef96cd45aa3f61a95021e7c45e8def961ba65d153d6bb3f1fafe549d7c39b43ec35099f7c45a9f5f2a8af8498599fdda49aa16e70a39721a56f9c75efdbe783847f9d3f9b7c642c24d43b7fd92271e11f536538ac0ea71bd3d16af08d03a2bd793fcfa7639b3c3faf77bf3f9e6d8a6fe38aee99fae722c6d2d55f43c5350f3be5d456d17f677771d5b1a877f7a3aeca3afb264d16058947b96cd7309f578b599d3d3c7ff1e9ac5a6ba0a9736eaafbab5b35fbc3f1743a2dab3a7bfcecc9ffb31d77c261db96cb450af0cfd20bcc625d3a6c5f97eebc1ad4c437f9d5b885f7afe7d2b2defbfb5075d76bceabd2edd7accee61f9ec71bfb157d853f94f5ae647d33be1c1be466ded43bdf9efda3cec4e97e9d4dce5ec71b3b7d329628da6faf1470360de7e1b7f2d737a7f0cac5371475639689e9e971b55dc8dd7911a3df6de5c6280797f37259c4a22bd9e7f16898df9093f7bb3169b2664ecb9e2bcd5f4b758dcba09fa34a6689f345511e0e683fadb337d5664b7fd3b075da7933e94dd6a1ec62e871cda53d5697d4da4b3cdaf72976dd691b05fcb2ed6b69785267f77f79bd13fd20f942d9f5854ebc9b6d65c5dedbcd7cd5af81f74f759d3d3c7db57dea8c0bbdac33bfe55ae0e39180f87c4b2a65df0cb743c62b827dddc90a5dca1c6fa2cfee512f7df5b2d75821f1cfd6eb7a4618b0fac6d5d459bda5ca1e3dddb2ba5b596393e6a310f3b23cfa2a9eafc6e84d5bdcfee2fca7cb3a2b67e383ddbb6c45bd7716c97af65d478969ecb4968b27772934f706ead8fc36319076ff55cf53ba7274a2f3acce7e7cba68ea829bed761c87abb347f7e66d6910c3ccbc9c17b362be582c1671bf66592ee74de498cd66455156f3aa9a2f173112f5153cea40bc9b23db3aa5cef6ab0d61e4e5dd5e5546669cac1fc6e678705504dec4a33a837f3dbc7b32ce7ebfc93147beb0fb713c632d8a599d3d7afba1cedebc3dbf7d7fefe5f19d8ac8dd75117963e9f3b41b54d6aebc96f4e19fbf7aebe6d1837677745384a403b59083a3a3a3c551554e0fa787d3ad5f9bb2d7b3b50b5fa5c0f12951318b517956948b596c55511555bca65d8faddf99b297b124ddf665f5f9e1f2f1b4586cb196e572b8dbb169e763bbd68a7b58cc8ab46b908eb2a8a6f3d97c564d53eb8598ed28588eefaba7e53eb889212f12e79a518f9ea60d90761ba4bbed737d7364aca56d91e63de10e6d28b38a2a4905483ae6c57cd69c79fb43ca71f36b8b74da3004619e7e8fb1a71fcf4e3ec45f597eca212000010a01441a732e543e5963542165088918820d4a14a01632860cefa3d87ac27418f425ca191990cc27396e510998f4cc48eafaa8081e1b46611fe55c5b2d84c82739695101b8601cab60fba896da21277d1f355a41a888e9a30e32e61c8f286d510e3cf6ca706cfb28328c22a37c1fc5983362605c1b6b510650408840a8fba863545017481fc5443ae45d5cb1685102a8a3140616b513474a305620608289862cc2b28519404613af559c0fc316264048ec0345640063c59da4ce0f602338d39e8508b7f221056410ca5b91c6562dcc81b096e3c6d45d982216a4c6431842a10544516ed24e8918409a0b6a8c1fc0d230e51cb20318072b944b6393562788006a10d148bb01ec8d863e242b7661e203941aa6dead1d1106c808c11ca411e62d8c00e79c420dd1004638046e8d1dc0d66a859c120318622538f6c34182a650529906696d892030860a2c151bc041712d6dc043182224a48503d841e6b8e6d12d496b0605a0369e62e1faa880c82908451f75d471c948e8a33420ceb94d2468192e00118a638ce2b8b4d529058a23ee990e7d3438a820e1b48f22ca2075227a2abde206084c7881f8005532281b9ad9d6a8b04152e1a373d0461118500c8430c821cb873057d2581d61d6ac0e47361b08b1633e0c60e74970849901cc68f40d8f07b06548328f626fd1782f060402ce11b736b96917c652732d391bc01679c9555a7a17969c0a676c24a368e223065802eb914358f2014c0944d6db212c19125ea668da8523e93454d14de5158c81e4d2689ea6ecc2c25963992103d8520391736100731eacb321baa96ac88823a3b52594101405548d33608028c09c236a75f432d5581847ea5aaa185729aaaa864738525712ce8ce369ec2682e2482f8f82169e46c5aad63a0a5881b0f656f6511d0c82d8479321d8aa5b02493ce44435e9ac71770c622e41dc481ce54050b1957180a29a6145ec00e6425908936b7761aa8c63d02518356213c062bae5446a86867860d0289a188d56a13f0e0224775e85c4a71e8e35b55aa5e5f770e3a4d74ea5a5aea23f0154002c1131089221ae9153dc0437c4a127c1438787b8b3dc10e2927270a3330228074a33a156baece24438695472987e7f1b980c820e712d458036f021ce03843c5836c4ad914a09750d0f8e11ac59b2166e7c8f004a01a7322044c910f7883304091ce24168eef94a9f8d47114011d05e050571ea4f1a2726b1e490c85017425a176da84000c1805066a14b4902d1c6bb63a6062a10ec0d8b6445b17a6b7006900b442092f4c05a79621627011aead2f8aba844220363e867a2c179eb574802639044d0a6f1452b27460053ef02c1c9df443b0e12c04023886a9c5fb6f3220a8c1544b190ec285b7f430408e7990ba9e8e9e13290800c4eb86a2205010a488a2131d80f602c94379a0f61020d72d624a75ad139366bbd5321855a0c5b1921e0c663c8537aeec19642a551f4640c5bcd43a0ac46d21232809d57982823063042dc069e688861bb4c051c16964a4b06b0245862c9f8005656096469f4c9e8aa2d4c3d2490233d80a554d4c3a65eebc04caae04c8aee98af5565b8711ea7f2b50b231e15871ab875470990b6017a0f07b01214f220936279ab4101028484681c06305692d2201bb8752d0e3c0986732c063037d05ae22351bb30b34ab0c0232fbab096d05a95fca40b6364b0f32e959f1d9806c58956c9c4bc351a03da18497de216bee204059821ef5063e20e2c918408a5170bcc5ba311402187142747c6fc8a708049ec8848f1a20b2bc79522296ce255628ff50b278a2b6d54feaf3ffe07e43be370c7270000
\.
COPY public.breakout_schema (version) FROM stdin;
1
\.
COPY public.breakout_tallies (board, width, bucket, entries) FROM stdin;
1	1	217950	1
1	32	6810	1
1	1024	212	1
1	32768	6	1
1	1048576	0	1
1	33554432	0	1
2	1	26800	1
2	32	837	1
2	1024	26	1
2	32768	0	1
2	1048576	0	1
2	33554432	0	1
3	1	17	1
3	32	0	1
3	1024	0	1
3	32768	0	1
3	1048576	0	1
3	33554432	0	1
4	1	1200	1
4	1	900	1
4	32	37	1
4	32	28	1
4	1024	1	1
4	1024	0	1
4	32768	0	2
4	1048576	0	2
4	33554432	0	2
5	1	500	1
5	32	15	1
5	1024	0	1
5	32768	0	1
5	1048576	0	1
5	33554432	0	1
6	1	0	2
6	1	1000	1
6	1	2000	1
6	1	3000	1
6	1	4000	1
6	1	5000	1
6	1	6000	1
6	1	7000	1
6	1	8000	1
6	1	9000	1
6	1	10000	1
6	32	0	2
6	32	31	1
6	32	62	1
6	32	93	1
6	32	125	1
6	32	156	1
6	32	187	1
6	32	218	1
6	32	250	1
6	32	281	1
6	32	312	1
6	1024	0	3
6	1024	1	1
6	1024	2	1
6	1024	3	1
6	1024	4	1
6	1024	5	1
6	1024	6	1
6	1024	7	1
6	1024	8	1
6	1024	9	1
6	1	27100	1
6	32	846	1
6	1024	26	1
6	32768	0	13
6	1048576	0	13
6	33554432	0	13
\.
COPY public.breakout_totals (entries, replay_bytes) FROM stdin;
19	2935
\.
SELECT pg_catalog.setval('public.breakout_boards_id_seq', 6, true);
SELECT pg_catalog.setval('public.breakout_entries_id_seq', 19, true);
ALTER TABLE ONLY public.breakout_boards
    ADD CONSTRAINT breakout_boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.breakout_boards
    ADD CONSTRAINT breakout_boards_rules_mode_difficulty_level_set_key UNIQUE (rules, mode, difficulty, level_set);
ALTER TABLE ONLY public.breakout_entries
    ADD CONSTRAINT breakout_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.breakout_replays
    ADD CONSTRAINT breakout_replays_pkey PRIMARY KEY (entry);
ALTER TABLE ONLY public.breakout_schema
    ADD CONSTRAINT breakout_schema_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.breakout_tallies
    ADD CONSTRAINT breakout_tallies_pkey PRIMARY KEY (board, width, bucket);
CREATE INDEX breakout_entries_by_course ON public.breakout_entries USING btree (course);
CREATE INDEX breakout_entries_by_game ON public.breakout_entries USING btree (game);
CREATE INDEX breakout_entries_by_name ON public.breakout_entries USING btree (name, board);
CREATE INDEX breakout_entries_by_score ON public.breakout_entries USING btree (board, shown, score DESC, id);
ALTER TABLE ONLY public.breakout_entries
    ADD CONSTRAINT breakout_entries_board_fkey FOREIGN KEY (board) REFERENCES public.breakout_boards(id);
ALTER TABLE ONLY public.breakout_replays
    ADD CONSTRAINT breakout_replays_entry_fkey FOREIGN KEY (entry) REFERENCES public.breakout_entries(id);
