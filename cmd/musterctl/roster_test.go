package main

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

func TestACharacterIsAddedChangedHealedAndRemoved(t *testing.T) {
	sh := newShell(t)
	sh.gives("roster add Sister_Wen --class kung-fu-monk --level 7 --str 18/76 --dex 16 --con 9 --int 8"+
		" --wis 15 --cha 7 --hp 31 --dp 4 --gold 12 --npc",
		`{"name": "Sister Wen", "kind": "npc", "class": "kung-fu-monk", "level": 7, "hd": "7", "hp": 31, "max_hp": 31, "dp": 4, "ac": 8,
		"thac0": 16, "xp": 55000, "gold": 12}`)
	sh.says("roster show SISTER_WEN", "STR 18/76, DEX 16, CON 9, INT 8, WIS 15, CHA 7")
	sh.gives("roster set sister_wen --hp-left 0 --armour chain --shield", `{"hp": 0, "max_hp": 31, "ac": 2}`)
	sh.gives("roster heal sister_wen", `{"hp": 31}`)
	sh.gives("roster add Troll --hd 6+6 --ac -1 --thac0 0", `{"kind": "monster", "hd": "6+6", "hp": 33, "ac": -1, "thac0": 0}`)
	sh.gives("roster remove sister_wen", `{"done": "Delete Sister Wen"}`)
	sh.gives("roster list", `[{"name": "Troll"}]`)
}

func TestHealingLeavesALostEyeForRegeneration(t *testing.T) {
	sh := newShell(t, "roster add Ann --armour leather --weapon rapier")
	sh.inWindow(func(file *campaignfile.File) {
		must.Succeed(t, file.EditCharacter(file.Campaign().Characters.All()[0].ID, "wounds", func(c *roster.Character) error {
			c.Wounds = []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}, {Condition: "eye-lost", Stacks: 1}}
			return nil
		}))
	})
	sh.gives("roster show Ann", `{"ac": 10, "attacks": [{"to_hit": -4}]}`)
	sh.gives("roster heal Ann --wounds", `{"ac": 10, "attacks": [{"to_hit": -2}],
		"notes": ["Lost eye: only regeneration ends it. Give that with --regenerate."]}`)
	sh.gives("roster heal Ann --regenerate", `{"ac": 8, "attacks": [{"to_hit": 0}], "wounds": []}`)
}

func TestSeveralClassesSurviveLevellingPrintingAndASpreadsheet(t *testing.T) {
	sh := newShell(t, "roster add Ann --class kung-fu-monk --level 2 --also-class thief_3/magic-user_2 --class-xp 2000,5000,2400 --hp 10")
	const classes = `{"classes": [{"class": "kung-fu-monk", "level": 2, "xp": 2000},
		{"class": "thief", "level": 4, "xp": 5000, "level_due": false}, {"class": "magic-user", "level": 2, "xp": 2400}],
		"xp": 2000, "max_hp": 12, "thac0": 20, "saves": [10, 12, 11, 15, 12]}`
	sh.gives("roster level-up Ann --dice hit=6", classes)
	sh.do("print character Ann -o ann.md", "export -o roster.csv", "roster remove Ann", "import roster.csv")
	sh.wrote("ann.md", "Kung-fu monk 2/thief 4/magic-user 2", "Thief: 5,000 XP; level 5 at 10,000")
	sh.gives("roster show Ann", classes)

	sh.write("more.csv", "Name,Class,Level,XP\nBo,Fighter/Thief,4/5,8000/11000\n")
	sh.write("later.csv", "Name,Class,Level\nBo,Fighter 4/thief 5,5/6\n")
	sh.write("bare.csv", "Name,Class\nBo,Fighter/Thief\n")
	sh.do("import more.csv", "import later.csv", "import bare.csv")
	sh.gives("roster show Bo", `{"classes": [{"level": 5, "xp": 8000}, {"level": 6, "xp": 11000}]}`)
	sh.refuses("roster set Bo --also-class fighter_2", "twice")
	sh.refuses("roster set Bo --class-xp 1,2,3", "--class-xp")
}

func TestItemsAreGivenTakenAndKeepTheirMagic(t *testing.T) {
	sh := newShell(t, "roster add Ann --weapon long_sword --plus 2 --proficient dagger", "roster add Bo")
	sh.gives("roster set Ann --weapon dagger",
		`{"attacks": [{"to_hit": 0}], "items": [{"name": "dagger", "place": "in hand"}, {"name": "long sword +2", "plus": 2}]}`)
	sh.gives("roster give Ann dagger_+1", `{"attacks": [{"weapon": "dagger", "to_hit": 1}]}`)
	sh.gives("roster set Ann --weapon dagger_+0", `{"attacks": [{"to_hit": 0}]}`)
	sh.says("roster give Ann lnog_sword", "changes no figure")
	sh.refuses("roster give Ann dagger_+40", "from -5 to 10")
	sh.refuses("roster take Ann long_sword", "Ann does not own")
	sh.do("roster take Ann long_sword_+2 --to Bo", "roster take Ann dagger --broken")
	sh.gives("roster show Bo", `{"items": [{"name": "long sword +2"}]}`)
	sh.refuses("duel start Road Ann Bo --game osric --wield Ann=long_sword", "Ann has no long sword")
	sh.do("print character Bo -o bo.md")
	sh.wrote("bo.md", "long sword +2")
}

func TestABattlesPrizeIsListedAndNamed(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle turn Ford --defender-order retreat --dice roll=90,50,rally=20,20,result=2",
		"battle aftermath Ford --dice honours=11")
	sh.gives("roster unnamed", `[{"character": "Ann", "what": "a suit or piece of magic armour", "battle": "Ford"}]`)
	sh.refuses("roster name-item Ann spear --was weapon", "no such item")
	sh.gives("roster name-item Ann chain_mail_+1", `{"items": [{"name": "chain mail +1", "kind": "armour"}]}`)
	sh.gives("roster set Ann --armour chain", `{"ac": 4}`)
	sh.gives("roster unnamed", `[]`)
}

func TestANewSheetsHitPointsAndXPFollowItsFlagsUnlessTyped(t *testing.T) {
	sh := newShell(t)
	sh.gives("roster add Ann --level 5", `{"max_hp": 28, "xp": 16000}`)
	sh.gives("roster set Ann --con 16", `{"hp": 38, "max_hp": 38}`)
	sh.gives("roster set Ann --level 4 --xp +50 --hp 38", `{"max_hp": 38, "xp": 7800}`)
	sh.gives("roster set Ann --level 3", `{"max_hp": 38, "xp": 7800}`)
	sh.gives("roster add Bo --level 5 --xp 0", `{"xp": 0}`)
	sh.gives("roster add Ogre --hd 4+1", `{"max_hp": 19, "xp": 0}`)
}

func TestAWeaponBrokenInAFightIsGoneOnceTheResultsAreApplied(t *testing.T) {
	sh := newShell(t, "roster add Li --class kung-fu-monk --level 17 --weapon club", "school grant Li Weapon_Breaker",
		"roster add Bo --weapon long_sword --plus 1 --proficient dagger", "duel start Road Li Bo --game osric",
		"duel act Road technique Weapon_Breaker --dice initiative=6,1,attack=20,crushing=1", "duel part Road")
	sh.refuses("roster take Bo long_sword_+1 --to Li", "has been broken")
	sh.do("duel apply Road")
	sh.gives("roster show Bo", `{"items": [{"name": "dagger"}], "attacks": [{"weapon": "unarmed"}]}`)
	sh.refuses("duel start Again Li Bo --game osric --wield Bo=long_sword", "Bo has no long sword")
}

func TestACharacterIsRenamedAndCopied(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 3 --gold 40", "roster add Bo")
	sh.gives("roster rename ann Anna_Vale", `{"name": "Anna Vale", "level": 3}`)
	sh.gives("roster copy Anna_Vale", `{"name": "Anna Vale 2", "level": 3, "gold": 40}`)
	sh.refuses("roster rename Bo anna_vale", "already")
	sh.refuses("roster copy Ann", "Ann")
	sh.takesOneStepEach("roster rename Bo BO", "roster copy Bo")
}

func TestCharactersAreEnteredFromLines(t *testing.T) {
	sh := newShell(t)
	sh.gives("roster enter Mira,_thief_5,_21_hp,_leather,_rapier,_DEX_17 Radim,_saga_archer",
		`{"characters": [{"name": "Mira", "class": "thief", "level": 5, "hp": 21, "ac": 5}, {"name": "Radim"}], "notes": []}`)
	sh.says("saga show Radim", "bow")
	sh.says("roster enter Ael,_freckled", `kept in the notes of Ael: "freckled"`)
	sh.refuses("roster enter Bo mira", "already called mira")
	sh.takesOneStepEach("roster enter Cy Di")
}
