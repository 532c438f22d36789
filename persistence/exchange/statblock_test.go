package exchange_test

import (
	"strings"
	"testing"

	"muster/domain/must"
	"muster/persistence/exchange"
)

// dialects are stat blocks with their readings. THAC0, where a block gives none, is OSRIC's.
var dialects = []struct{ block, reading string }{
	{`2 Fen Lurkers (AC 4; MV 12”; HD 2+1; hp 11, 9; #AT 2; D 1-6; XP 51, 45)`,
		"Fen Lurkers 1: HD 2+1, 11 hp, AC 4, THAC0 17, 1d6/1d6 | Fen Lurkers 2: HD 2+1, 9 hp, AC 4, THAC0 17, 1d6/1d6"},
	{`Cave Bears: AC 6; HD 6+6; hp 30, 41; #AT 2 paws, 1 bite; D1-8/1-8/1-12; SA hug (2-16; AC 10 while held)`,
		"Cave Bears 1: HD 6+6, 30 hp, AC 6, THAC0 13, 1d8/1d8/1d12 | Cave Bears 2: HD 6+6, 41 hp, AC 6, THAC0 13, 1d8/1d8/1d12"},
	{`Imps (2): AC 7; HD 1–1; hp 2 each; #AT 1; D 2–7 (fork) or 1–3 (bite). THACO 19`,
		"Imps 1: HD 1-1, 2 hp, AC 7, THAC0 19, 1d6+1 | Imps 2: HD 1-1, 2 hp, AC 7, THAC0 19, 1d6+1"},
	{`Wenna, Neutral Good elderly human Druid (AC 8; D7; hp 33; #AT 1; D ; S 8, I 13, W 16, D 11, C 12, CH 15)`,
		"Wenna: Druid 7, 33 hp, AC 8, THAC0 16, S 8 D 11 C 12 I 13 W 16 Ch 15"},
	{`Crab, giant: Int non-; AL N; AC -2; MV 9; HD 3; hp 12; THAC0 17; #AT 2; Dmg 2d4/2d4; SZ L; ML 13; XP 1,065`,
		"Crab, giant: HD 3, 12 hp, AC -2, THAC0 17, 2d4/2d4, Int 1"},
	{`Brigand (2) [AL C, MV 90’ (30’), AC 5, HD 1, #AT 1 (weapon), DM 1d8 or weapon, SV F1, ML 7] HP: 3, 8.`,
		"Brigand 1: HD 1, 3 hp, AC 5, THAC0 19, 1d8 | Brigand 2: HD 1, 8 hp, AC 5, THAC0 19, 1d8"},
	{`Dame Ila (F5/T6): AC 2; hp 31; THAC0 16; #AT 3/2; Dmg 1d8+3; Str 18/00, Dex 17, Con 9, Int 11, Wis 8, Cha 12`,
		"Dame Ila: Fighter 5/thief 6, 31 hp, AC 2, THAC0 16, 1d8+3, S 18/00 D 17 C 9 I 11 W 8 Ch 12"},
	{`Ghoul AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3), THAC0 18 [+1], MV 90’ (30’), ` +
		`SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25, NA 1d6 (2d8), TT B`,
		"Ghoul: HD 2, 9 hp, AC 6, THAC0 18, 1d3/1d3/1d3"},
	{`Owlbear: HD 5+1; HP 24; AC 5[14]; Atk 2 claws (1d6), bite (2d6); Move 12; Save 12; CL/XP 5/240; Special: hug at 18`,
		"Owlbear: HD 5+1, 24 hp, AC 5, THAC0 14, 1d6/1d6/2d6"},
	{`Mud men x2: 3 HD, 14 hp, AC 7, D 2-8`,
		"Mud men 1: HD 3, 14 hp, AC 7, THAC0 17, 2d4 | Mud men 2: HD 3, 14 hp, AC 7, THAC0 17, 2d4"},
	{`12. Brother Tam, 4th-level cleric: AC 3; hp 19; S9 I10 W15 D7 C13 Ch11`,
		"Brother Tam: Cleric 4, 19 hp, AC 3, THAC0 18, S 9 D 7 C 13 I 10 W 15 Ch 11"},
	{`**Two rats** AC 7 MV 12 HD ½ hp 2 #AT 1 D 1-3`,
		"rats 1: HD 1/2, 2 hp, AC 7, THAC0 21, 1d3 | rats 2: HD 1/2, 2 hp, AC 7, THAC0 21, 1d3"},
	{`Wight: AC 5; IID 4+3; hp 2l; #AT l; D ld4; SA drains 2 hp a round`, "Wight: HD 4+3, 21 hp, AC 5, THAC0 15, 1d4"},
	{`Zeb (MU 3): AC 9; hp 7`, "Zeb: Magic-user 3, 7 hp, AC 9, THAC0 21"},
}

func TestStatBlocksInEveryDialectAndWrappedAnywhere(t *testing.T) {
	g := newGM(t, false)
	for _, d := range dialects {
		must.Equal(t, d.block, readings(g.preview("foes.txt", d.block)), d.reading)
		must.Equal(t, "a word to a line", readings(g.preview("foes.txt", strings.ReplaceAll(d.block, " ", "\r\n"))), d.reading)
	}
}

func TestAMonsterManualsColumn(t *testing.T) {
	p := newGM(t, false).preview("foes.txt", "Bog Troll\n\nFREQUENCY: Rare\nNO. APPEARING: 1-4\nARMOR CLASS: 3\n"+
		"MOVE: 9\"\nHIT DICE: 6+2\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 2-5/2-\n5/2-12\nSPECIAL ATTACKS: See below\n"+
		"INTELLIGENCE: Low\nSIZE: L (9' tall)\n\nBog trolls lie in wait under the weed.\n")
	must.Equal(t, "the troll", readings(p), "Bog Troll: HD 6+2, 29 hp, AC 3, THAC0 13, 1d4+1/1d4+1/2d6, Int 6")
	must.Contain(t, warnings(p), "Line 1 (Bog Troll): hit points are not given", `Line 15 is skipped: "Bog trolls lie in wait`)
}

func TestAListWithABlockToALine(t *testing.T) {
	g := newGM(t, false)
	const list = "2 Orcs: AC 6; HD 1; hp 4, 5\n2 Orcs: AC 6; HD 1; hp 6, 7\nOgre (AC 5; HD 4+1; hp 20; XP 1,200)"
	must.Equal(t, "counts", g.importText("foes.txt", list).Summary(), "5 new")
	must.Equal(t, "the last orc", g.character("Orcs 4").HP, 7)
	must.Equal(t, "XP", g.character("Ogre").XP, 1200)
	must.Equal(t, "a second time", g.importText("foes.txt", list).Summary(), "5 the same")
}

func TestWhatABlockDoesNotSayIsNotGuessed(t *testing.T) {
	g := newGM(t, false)
	const block = "3 Cutpurses: AC 14 (leather), HP 4, 6, ATK 1 knife (1d4), S -1, D +2, LV 1; Zeal 7"
	p := g.importText("foes.txt", block)
	must.Contain(t, warnings(p), "AC 14 is ascending", "read as AC 6", "modifiers, not scores",
		"2 lots of hit points for 3", `"Zeal 7" is not read`)
	must.Equal(t, "times the AC is warned of", strings.Count(warnings(p), "ascending"), 1)
	c := g.character("Cutpurses 1")
	must.Equal(t, "the typed AC", c.TypedAC, new(6))
	must.Equal(t, "Dexterity", c.Dex, 10)
	must.Equal(t, "notes", c.Notes, block)
	must.Contain(t, warnings(g.preview("foes.txt", "Wight: AC 5; hp 2l")), `hp "2l" looks badly scanned, and is read as "21"`)
	must.Contain(t, warnings(g.preview("foes.txt", "AC 5; HD 2")), "no name")
	must.Contain(t, warnings(g.preview("foes.txt", "5000 Orcs: AC 6; HD 1")), "import it as a unit")
}

func TestABlockCanBeAUnit(t *testing.T) {
	p, err := newGM(t, false).propose("foes.txt", "5,000 Orcs: AC 6; HD 1+1; hp 5 each", exchange.Options{Army: "Horde"})
	must.Succeed(t, err)
	must.Equal(t, "the unit", readings(p), "Orcs: Horde: 5,000 men, HD 1+1, armoured")
}
