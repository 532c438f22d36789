package exchange_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"muster/domain/must"
	"muster/persistence/exchange"
)

const (
	newt = "Newt: HD 2, 9 hp, AC 6, THAC0 18, 1d4"
	ants = "Ants, Worker: HD 2, 9 hp, AC 6, THAC0 18, 1d4 | Ants, Soldier: HD 3, 14 hp, AC 3, THAC0 17, 2d4"
)

// layouts are the ways in which books, pages and sheets set out a creature.
var layouts = []struct{ how, text, reading string }{
	{"no colons", "Newt\nSIZE Small\nARMOUR CLASS 6 [14]\nHIT DICE 2\nMELEE ATTACKS 1 bite (1d4\npiercing)\nSENSES Keen", newt},
	{"no colons or capitals", "Newt\nFrequency Rare\nArmor Class 6\nHit Dice 2\nDamage 1-4", newt},
	{"a blurb", "Newt\nSlow, damp and sullen.\nArmor Class: 6\nHit Dice: 2\nDamage: 1d4\nThey take 2 hp a day in drought.", newt},
	{"a blurb apart", "Newt\n\nSlow, damp and sullen, it basks.\n\nAC 6, HD 2, Att 1 x bite (1d4)", newt},
	{"empty lines", "Newt\n\nArmour Class: 6\n\nHit Dice: 2\n\nMove: 30'\n\nDamage: 1d4\n\n" +
		"Eft\n\nArmour Class: 6\n\nHit Dice: 2\n\nDamage: 1d4",
		newt + " | Eft" + newt[4:]},
	{"other labels", "Newt\n\nType: Animal\n\nArmour Class: 6\n\nHabitat: Fen\n\nHit Dice: 2\n\nDamage: 1d4", newt},
	{"no empty lines", "Newt\nAC: 6\nHD: 2\nDamage: 1d4\nEft\nAC: 6\nHD: 2\nDamage: 1d4", newt + " | Eft" + newt[4:]},
	{"a label for the name", "Name: Newt\nAC: 6\nHD: 2\nDamage: 1d4", newt},
	{"saves after a tab", "Newt\nArmour Class\t6\nHit Dice\t2\nAttacks\tbite (1d4)\nSaving Throws\tD13 W14 P13 B16 S15", newt},
	{"bars", "Newt | AC 6 | HD 2 | Dmg 1d4 | ML 7", newt},
	{"tight commas", "Newt: AC6[13],HD2,1×bite(1d4),MV60',C1,ML7,XP20,1d6,None", newt},
	{"alignment first", "Newt. AL N; MV 6\"; AC 6; HD 2; Dmg 1-4", newt},
	{"a semicolon in the name", "Newt (Lesser; Fen) AC 6; HD 2; D 1-4", "Newt (Lesser; Fen)" + newt[4:]},
	{"a title", "St. Orrin's Newt: AC 6; HD 2; D 1-4", "St. Orrin's " + newt},
	{"a room", "7. POOL. The water is black. In it lives a Newt (AC 6; HD 2; D 1-4) that bites for 2 rounds and then dives.", newt},
	{"two in a room", "9 NEST. Here are two ants (AC 6; HD 2; hp 9, 8; D 1-4) and their pet Newt (AC 6; HD 2; D 1-4). All are asleep.",
		"ants 1" + newt[4:] + " | ants 2: HD 2, 8 hp, AC 6, THAC0 18, 1d4 | pet " + newt},
	{"side by side", "Ants\n\n\tWorker\tSoldier\nSize:\tSmall\nArmour Class:\t6\t3\nHit Dice:\t2\t3\nDamage:\t1d4\t2d4", ants},
	{"side by side in Markdown",
		"## Ants\n\n| | Worker | Soldier |\n|---|---|---|\n| **AC** | 6 | 3 |\n| **HD** | 2 | 3 |\n| Dmg | 1d4 | 2d4 |", ants},
	{"label and value",
		"# Beasts\n\n## Newt\n\nDamp\n\n| Stat | Value |\n|:--|:--|\n| AC | 6 |\n| Hit Dice | 2 (9hp) |\n| Attacks | bite (1d4) |", newt},
	{"under labels", "## Newt\n\n| AC | HD | Damage |\n|---|---|---|\n| 6 | 2 | 1d4 |\n\n| d6 | Loot |\n|---|---|\n| 1 | Eggs |", newt},
	{"links", "Our foes:\n\n| Monster | HD | AC | Dmg |\n|---|---|---|---|\n| [*Newt*](newt.md) | `2` | 6 | 1d4 |", newt},
	{"HTML rows", "<table><tr><th>Name<th>HD<th>AC<th>Damage<tr><td><b>Newt</b><td>2<td>6<td>1&ndash;4</table>", newt},
	{"an HTML block", "<html><style>p{}</style><h2>Newt</h2><p><b>AC:</b> 6<br><b>HD:</b> 2<br><b>Damage:</b> 1d4</p>", newt},
	{"a class line", "Osk Varr\nLevel 4 Thief\nArmor Class 7\nHit Points 14\nMovement 12", "Osk Varr: Thief 4, 14 hp, AC 7, THAC0 21"},
	{"an old ordinal", "Osk, 2d-level dwarf fighter: AC 4; hp 14", "Osk: Fighter 2, 14 hp, AC 4, THAC0 19"},
	{"a weapon", "Osk (AC 6; HD 2; D By weapon (spear or sling))", "Osk: HD 2, 9 hp, AC 6, THAC0 18, spear"},
	{"wounds", "Osk (AC 6; HD 2; hp 12 (currently 4))", "Osk: HD 2, 4 of 12 hp, AC 6, THAC0 18"},
	{"attacks as", "Idol: AC 2; hp 30; attacks as a 5 HD monster; D 2-8", "Idol: HD 5, 30 hp, AC 2, THAC0 15, 2d4"},
	{"attacks as more", "Newt: AC 6; HD 2 (attacks as 5 HD); D 1-4", strings.Replace(newt, "18", "15", 1)},
	{"sorts", "(1 male, 1 female) Newt: AC 6; HD 2; D 1-4", "Newt 1" + newt[4:] + " | Newt 2" + newt[4:]},
	{"sorts in a room", "14. POOL. Eggs lie on the ledge. (1 male, 1 female) Newt (AC 6; HD 2; D 1-4) keep watch.",
		"Newt 1" + newt[4:] + " | Newt 2" + newt[4:]},
	{"sorts after the name", "The pool is home to Newt (1 male, 1 female): AC 6; HD 2; D 1-4",
		"Newt 1" + newt[4:] + " | Newt 2" + newt[4:]},
	{"a room's own name", "8. CELLAR. Osk Varr, a 4th-level thief (AC 7; hp 14), hides here.", "Osk Varr: Thief 4, 14 hp, AC 7, THAC0 21"},
	{"a monster's level", "Name,Level,HD,AC,Damage\nNewt,1,2,6,1d4", newt},
	{"hit points in Hit Dice", "Name,HD,AC,Attacks\nNewt,2 (7 hp),6,bite (1d4)", strings.Replace(newt, "9", "7", 1)},
	{"a rider", "Name,HD,AC,HP,Damage\nNewt,2/4,6/7,9/20,1d4 / 1d8", newt},
	{"a wounded kobold", "Name,HD,AC,HP\nKob,1/2,7,2/4", "Kob: HD 1/2, 2 of 4 hp, AC 7, THAC0 21"},
	{"a sub-heading", "Name,HD,AC,Damage\nIn the pool,,,\nNewt,2,6,1d4", newt},
	{"a grade of mind", "Name,HD,AC,Damage,Int\nNewt,2,6,1d4,Semi-", newt + ", Int 3"},
	{"one attack", "Newt: Armor Class: 6; Hit Dice: 2; Attack: bite (1d4); Move: 9", newt},
	{"bullets", "Newt • AC 6 • HD 2 • Dmg 1d4", newt},
	{"a rank", "Capt. Newt. AL N; AC 6; HD 2; Dmg 1-4", "Capt. " + newt},
	{"a choice of Hit Dice", "Name,HD,AC,Damage\nNewt,2/4/6,6,1d4", newt},
	{"a level in words", "Osk\nFourth level Thief\nArmor Class 7\nHit Points 14\nMovement 12", "Osk: Thief 4, 14 hp, AC 7, THAC0 21"},
	{"a link between notes", "| Name | HD | AC | Dmg |\n|---|---|---|---|\n| [[fen/newt\\|Newt]] | 2 | 6 | [[1d4]] |", newt},
	{"damage in hit points", "Newt: HD 2; AC 6; Atk 2 claws (1 hp), bite (1d4)", strings.Replace(newt, "1d4", "1/1/1d4", 1)},
	{"times in brackets", "2 Newt: AC 6; HD 2; hp 9 (x2); D 1-4", "Newt 1" + newt[4:] + " | Newt 2" + newt[4:]},
	{"a rider with no spaces", "Name,HD,AC,HP,Damage\nNewt,2/4,6/7,9/20,1d4/1d8", newt},
	{"a sub-heading with dashes", "Name,HD,AC,Damage\nIn the pool,-,-,-\nNewt,2,6,1d4", newt},
	{"a small line", "newt. al n; ac 6; hd 2; d 1-4", "newt" + newt[4:]},
	{"a small column", "newt\nfrequency rare\narmor class 6\nhit dice 2\ndamage 1-4", "newt" + newt[4:]},
	{"capitals", "TWO NEWTS (AC 6; HD 2; D 1-4)", "NEWTS 1" + newt[4:] + " | NEWTS 2" + newt[4:]},
	{"a page break", "Newt\nARMOUR CLASS 6\n== PAGE 9 ==\nCHAPTER TWO: PONDS | 8\nHIT DICE 2\n9\nDAMAGE 1d4", newt},
	{"a value that wraps over an empty line", "Newt\n\nHabitat: Fen,\n\nPond (Rare)\n\nAC: 6\n\nHD: 2\n\nDamage: 1d4", newt},
	{"values under their labels", "Newt\nArmor Class\n6\nHit Dice\n2\nDamage\n1d4", newt},
	{"dashes", "Newt\nArmor Class - 6\nHit Dice - 2\nDamage - 1d4", newt},
	{"dots", "Newt\nArmor Class .... 6\nHit Dice .... 2\nDamage .... 1d4", newt},
	{"strokes", "Newt / AC 6 / HD 2 / hp 9 / Dmg 1d4", newt},
	{"a terminal's colours", "\x1b[1mNewt\x1b[0m: AC 6; HD 2; Dmg \x1b[1;31m1d4\x1b[0m", newt},
	{"a mind first", "Newt. Int Low; AL N; AC 6; HD 2; Dmg 1-4", newt + ", Int 6"},
	{"a line each", "Newt AC 6, HD 2, Dmg 1d4\nEft - AC 6, HD 2, Dmg 1d4", newt + " | Eft" + newt[4:]},
	{"a sentence each", "Newt: AC 6; HD 2; D 1-4. Eft: AC 6; HD 2; D 1-4.", newt + " | Eft" + newt[4:]},
	{"stat lines under names", "Newt\nAC 6, HD 2,\nDmg 1d4\nEft\nSmall and red.\nAC 6, HD 2, Dmg 1d4", newt + " | Eft" + newt[4:]},
	{"a room's heading", "Room 8: Pond\nNewt: AC 6; HD 2; D 1-4; hp 9\nContents: 40 gp", newt},
	{"a pair in a room", "26 POND. A pair of efts (AC 6; HD 2; D 1-4) swim here.", "efts 1" + newt[4:] + " | efts 2" + newt[4:]},
	{"whereabouts", "There are two efts in the pond (AC 6; HD 2; D 1-4).", "efts 1" + newt[4:] + " | efts 2" + newt[4:]},
	{"a door", "The door (AC 5, 20 hp) is barred. Behind it is a Newt (AC 6; HD 2; D 1-4).", newt},
	{"side by side with spaces", "Ants\nWorker Soldier\nSize: Small\nAC: 6 [14] 3 [17]\nHD: 2 3\nAttacks: 1 bite (1d4) 1 bite\n(2d4)", ants},
	{"side by side with an empty cell", "Ants\n\tWorker\tSoldier\nAC:\t6\t3\nHD:\t2\t3\nHP:\t\t14\nDamage:\t1d4\t2d4", ants},
	{"a heading that is no name", "## Newt\n\n### Stats\n\n| AC | 6 |\n|---|---|\n| HD | 2 |\n| Damage | 1d4 |", newt},
	{"a bold name", "# Pond life\n\n**Newt**\n\n*Amphibian*\n\n| AC | 6 |\n|---|---|\n| HD | 2 |\n| Damage | 1d4 |", newt},
	{"a table to roll on", "| d4 | Met |\n|---|---|\n| 1 | Newt (AC 6; HD 2; D 1-4) |\n| 2 | Rain |", newt},
	{"a footnote", "| Name | HD | AC | Dmg |\n|---|---|---|---|\n| ~~Newt~~[^1] | 2 | 6 | 1d4 |\n\n[^1]: Eaten.", newt},
	{"cells that span", "<table><tr><th>Name<th>HD<th>Diet<th>Home<th>AC<th>Damage<tr><td>Newt<td rowspan=2>2<td colspan=2>Any<td>6<td>1d4" +
		"<tr><td>Eft<td>Flies<td>Fen<td>6<td>1d4</table>", newt + " | Eft" + newt[4:]},
	{"two tiers of headings", "Name,HD,Defence,Damage\nName,HD,AC,Damage\nNewt,2,6,1d4", newt},
	{"a weapon on a line", "Osk\nAC: 6\nHD: 2\nWeapon: spear", "Osk: HD 2, 9 hp, AC 6, THAC0 18, spear"},
	{"small lines", "newt: ac 6; hd 2; d1-4\neft: ac 6; hd 2; d 1-4", "newt" + newt[4:] + " | eft" + newt[4:]},
	{"a number in capitals", "NEWT X2 (AC 6; HD 2; D 1-4)", "NEWT 1" + newt[4:] + " | NEWT 2" + newt[4:]},
	{"narrow lines", "Newt: AC\n6 (hide and\nshield), HD\n2, D 1-4\n(bite) or\nnone.\nTHAC0 18", newt},
	{"a block after one in lines", "Newt:\nAC 6; HD 2;\nDmg 1-4\n\nEft: AC 6\nHD 2, Dmg 1-4", newt + " | Eft" + newt[4:]},
	{"a date for damage", "Name,HD,AC,Damage\nNewt,2,6,1/4/2026", newt},
}

func TestACreatureIsReadHoweverItIsLaidOut(t *testing.T) {
	g := newGM(t, false)
	for _, l := range layouts {
		t.Run(l.how, func(t *testing.T) {
			for _, text := range []string{l.text, strings.ReplaceAll(l.text, "\n", "\r\n")} {
				p, err := g.propose("pasted text", text, exchange.Options{})
				must.Succeed(t, err)
				must.Equal(t, l.text, readings(p), l.reading)
			}
		})
	}
}

// chapter is as a PDF gives one, with no empty lines.
const chapter = `=== PAGE 12 ===
CHAPTER FOUR: POND LIFE | 11
A creature of 4 Hit Dice has 4d8 hit
points, and armour class 5 is as good as chain mail.
N
NEWT
FREQUENCY Rare
ARMOUR CLASS 6 [14] (see below
HIT DICE 2
MELEE ATTACKS 1 bite (1d4)
Every pond has an elder, who fights as a 9 Hit Dice
creature. Its figures are these: (AC 3 [17],
58-60 hp, 2d8+2 damage).
Special Attacks
Spit. It does 4d6 hp dam -
age.
ATTACK FORM DAMAGE ROLLED
Fire Half damage
TOAD
HORNED TOAD GIANT HORNED
TOAD
NO.
ENCOUNTERED 3d8 1 to 2d6
ARMOUR CLASS 7 [13] 5 [15]
HIT DICE 1 3
MELEE ATTACKS
1 bite (1d2) and 1
horn (1d3)
1 bite (1d8)
EXPERIENCE 10 +1/hp 50 +2/hp
Toads sit still.`

func TestAChapterGivesOnlyItsCreatures(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("a.txt", chapter)
	must.Equal(t, "the creatures", readings(p), "NEWT"+newt[4:]+" | HORNED TOAD: HD 1, 5 hp, AC 7, THAC0 19, 1d2/1d3"+
		" | GIANT HORNED TOAD: HD 3, 14 hp, AC 5, THAC0 17, 1d8")
	must.Equal(t, "XP", g.character("GIANT HORNED TOAD").XP, 78)
	must.Contain(t, g.character("NEWT").Notes, "Every pond has an elder")
}

func TestWhatCannotBeToldApartIsWarnedOf(t *testing.T) {
	g := newGM(t, false)
	p := g.preview("a.txt", "Ants\nRed Worker Soldier\nAC: 6 3\nHD: 2 3\nDamage: 1d4 1d4 2d4")
	must.Equal(t, "the ants", readings(p), "Ants 1: HD 2, 9 hp, AC 6, THAC0 18 | Ants 2: HD 3, 14 hp, AC 3, THAC0 17")
	must.Contain(t, warnings(p), "so they are numbered", "cannot be shared among the columns")
	must.Contain(t, warnings(g.preview("a.txt", "Newt: AC 6; HD 2; eft AC 7; HD 1")), "another creature's figures")
}

func TestNoMixtureOfLinesMakesAnUnsoundSheet(t *testing.T) {
	lines := strings.Split(chapter+"\n\n\n\t\n#\n# \nName:\nGold:\nAC:\t\t\nHD: -\n(", "\n")
	for _, l := range layouts {
		lines = append(lines, strings.Split(l.text, "\n")...)
	}
	ground := newGM(t, false).ImportBase()
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var mixture []string
		for range 4 {
			start := random.IntN(len(lines))
			mixture = append(mixture, lines[start:min(start+1+random.IntN(5), len(lines))]...)
		}
		checkSource(t, ground, "a.txt", strings.Join(mixture, "\n"))
	}
}

func TestXPCountsEachHitPoint(t *testing.T) {
	g := newGM(t, false)
	p := g.importText("a.txt", "Imp: AC 2; HD 2; hp 10; Level/XP: 3/1,065 + 2/hp 4/90+3/hp\n\n"+
		"2 Bats: AC 8; HD 1; hp 2, 5; XP 10 + 1 per hp")
	must.Equal(t, "warnings", warnings(p), "")
	must.Equal(t, "XP", []int{g.character("Imp").XP, g.character("Bats 1").XP, g.character("Bats 2").XP}, []int{1085, 12, 15})
}

func TestRepeatedHitPointsAreReadTheWayThatGivesTheCount(t *testing.T) {
	g := newGM(t, false)
	g.importText("a.txt", "3 Rats: AC 7; HD 1; hp 2x4, 1\n\n5 Cats: AC 7; HD 1; hp 2x4, 1")
	must.Equal(t, "hit points", []int{g.character("Rats 2").HP, g.character("Cats 4").HP}, []int{4, 2})
}

const orderOfBattle = "Army of the Weir:\n- 40 longbowmen\n- 1,200 pikemen in plate\n- 12 heavy horse\n3 days later it rained"

func TestTroopsHaveTheKitOfTheirNames(t *testing.T) {
	g := newGM(t, false)
	p := g.preview("a.csv", "Army,Unit,Men,AC,Mount\nWeir,2nd Halberdiers,9,10,\nWeir,Horse Archers,9,10,\n"+
		"Weir,Lancers,9,10,no\nWeir,Reds,9,,")
	must.Contain(t, readings(p), "2nd Halberdiers: Weir: 9 men, HD 1, unarmoured, polearms |", "unarmoured, missiles, light mounts |",
		"Lancers: Weir: 9 men, HD 1, unarmoured |", "Reds: Weir: 9 men, HD 1, light armour")
	p = g.preview("a.txt", orderOfBattle)
	must.Equal(t, "counts", p.Summary(), "3 new, 1 skipped; 1 new army")
	must.Contain(t, readings(g.preview("a.txt", "Weir\n====\nVanguard:\n9 slingers\n8 pikemen\n7 archers\n6 newts (AC 6, HD 2)")),
		"slingers: Weir: 9 men", "Weir: 6 men, HD 2")
	must.Contain(t, readings(p), "Army of the Weir: 40 men, HD 1, light armour, missiles",
		"1,200 men, HD 1, heavy armour, polearms", "heavy mounts")
}

func TestListsOfOtherThingsAreRefused(t *testing.T) {
	g := newGM(t, false)
	g.refuses("a.csv", "Name,Level,Range,Duration\nDoze,1,30,5 rounds", "a list of spells")
	g.refuses("a.csv", "Name,Cost (gp),Weight,Damage\nCudgel,1,30,1d6", "a list of goods")
	g.refuses("a.csv", "Name,Email,Phone\nOsk,osk@example.org,1", "a list of addresses")
	g.refuses("a.csv", "Name,Value\nRuby,500 gp", "a list of goods")
	g.refuses("a.txt", "Ward\nLevel: 1\nDuration: 1 turn\nGives AC 4 to one of up to 2 HD, and no more", "a list of spells")
	g.refuses("a.txt", "The vault\n300 gp\n2 potions\n1 long sword", "a list of treasure")
	g.refuses("a.txt", "2 onions\n6 eggs", "a list of things other than troops")
	must.Equal(t, "beasts for sale", readings(g.preview("a.csv", "Name,Cost,Weight,HD,AC,Damage\nNewt,5,1,2,6,1d4")), newt)
}

func TestProseMakesNoCreature(t *testing.T) {
	g := newGM(t, false)
	const prose = "Whoever drinks from the well regains 2 hp, and is never thirsty again."
	g.refuses("a.txt", prose, "looks like prose")
	g.refuses("a.txt", "Osk lost 5 hp to a trap, and is now AC 4. All got 300 XP.", "looks like prose")
	g.refuses("a.md", "**Armour Class:** How hard it is to hit.\n\n| Hit Dice | XP per hp |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |", "no stat block")
	g.refuses("a.md", "| d6 | Loot |\n|---|---|\n| 1 | Eggs |\n\n"+prose, "no stat block")
	must.Equal(t, "counts", g.preview("a.txt", prose+"\n\nNewt: AC 6; HD 2").Summary(), "1 new, 1 skipped")
}

func TestLikeWarningsAreFolded(t *testing.T) {
	g := newGM(t, false)
	p := g.preview("a.csv", "Name,HD,HP\nA,1,\nB,1,\nC,2,\nD,x,4")
	must.Equal(t, "lines of warnings", len(p.Warnings()), 2)
	must.Contain(t, warnings(p), "Row 2 (A): hit points are not given", "Likewise 2 others: row 3 (B) and row 4 (C).")
}

func TestAWorkbooksTrueValues(t *testing.T) {
	const sheet = "Sheet1"
	book := excelize.NewFile()
	setRow := func(cell string, row ...any) { must.Succeed(t, book.SetSheetRow(sheet, cell, &row)) }
	setRow("A1", "Name", "Class", "Level", "Gold", "HP")
	setRow("A2", "Ann", "Thief", 2, 140.125, 7)
	setRow("A3", "Bo", nil, 3, "1.400")
	must.Succeed(t, book.MergeCell(sheet, "B2", "B3"))
	must.Succeed(t, book.SetCellFormula(sheet, "E3", "E2*2"))
	must.Succeed(t, book.SetRowVisible(sheet, 3, false))
	g := newGM(t, false)
	p := g.importText("a.xlsx", must.Have(book.WriteToBuffer()).String())
	must.Equal(t, "gold", []int{g.character("Ann").Gold, g.character("Bo").Gold}, []int{140, 1400})
	must.Equal(t, "the merged class", g.character("Bo").Class, "thief")
	must.Contain(t, warnings(p), "hidden rows, which are imported too: 3.", "read as blank: E3.", "whole pieces")
}

func TestAFormatHidesNoPartOfANumber(t *testing.T) {
	const sheet = "Sheet1"
	const fraction, scientific = 12, 11
	book := excelize.NewFile()
	must.Succeed(t, book.SetSheetRow(sheet, "A1", &[]string{"Name", "HD", "XP", "Gold"}))
	must.Succeed(t, book.SetSheetRow(sheet, "A2", &[]any{"Imp", 0.5, 1_234_567, "140.125"}))
	for cell, format := range map[string]int{"B2": fraction, "C2": scientific} {
		must.Succeed(t, book.SetCellStyle(sheet, cell, cell, must.Have(book.NewStyle(&excelize.Style{NumFmt: format}))))
	}
	g := newGM(t, false)
	g.importText("a.xlsx", must.Have(book.WriteToBuffer()).String())
	imp := g.character("Imp")
	must.Equal(t, "Hit Dice", imp.HitDice.String(), "1/2")
	must.Equal(t, "XP and gold", []int{imp.XP, imp.Gold}, []int{1_234_567, 140})
}

func TestASheetMayHaveItsLabelsDownTheSide(t *testing.T) {
	g := newGM(t, false)
	must.Equal(t, "the ants", readings(g.preview("a.csv", "Ants\n,Worker,Soldier\nAC,6,3\nHD,2,3\nDamage,1d4,2d4")), ants)
	p := g.importText("a.csv", "Our party\nName,Ann,Bo\nPlayer,Kim,Lee\nClass,Thief,Cleric\nLevel,3,x\nHP,9,7\nGold,,30")
	must.Equal(t, "Bo's gold", g.character("Bo").Gold, 30)
	must.Contain(t, g.character("Ann").Notes, "Player: Kim")
	must.Contain(t, warnings(p), `Column C (Bo): Level "x" is not read`)
}
