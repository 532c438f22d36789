package bestiary_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/rules"
)

var (
	set  = must.Have(rules.Standard())
	book = must.Have(bestiary.Standard())
)

// roll makes one creature, whose hit points take just these faces.
func roll(t *testing.T, name, faces string) bestiary.Foe {
	t.Helper()
	script := &ask.Script{Faces: strings.Fields(faces)}
	c := must.Have(book.Find(name))
	hp := must.Have(c.RollHP(ask.Resume(nil, ask.Source{Script: script}), set, name))
	must.Succeed(t, script.Spent())
	return bestiary.Foe{Sheet: must.Have(c.Sheet(set, name, hp)), Creature: c}
}

func names(creatures []*bestiary.Creature) (all []string) {
	for _, c := range creatures {
		all = append(all, c.Name)
	}
	return all
}

func TestEveryStandardCreatureIsSoundAndCanFight(t *testing.T) {
	must.Equal(t, "the creatures", len(book.All()), 135)
	for _, c := range book.All() {
		tidied := c.Clone()
		must.Succeed(t, tidied.Normalise(set))
		must.Equal(t, "as written", tidied, c)
		sheet := must.Have(c.Sheet(set, c.Name, 5))
		must.Hold(t, c.Name+" has an attack", sheet.Arms.Weapon != "" || len(sheet.Arms.Natural) == len(c.Damage))
		must.Equal(t, "found by its name", book.Lookup(strings.ToUpper(c.Name)+"s"), c)
		for _, line := range c.Block(set) {
			for _, tag := range c.Tags {
				must.Hold(t, tag+" is put into words", !strings.Contains(tag, ":") || !strings.Contains(line.Text, tag))
			}
		}
	}
}

func TestAnOgreIsRolledWithItsFiguresAndWorth(t *testing.T) {
	ogre := roll(t, "Ogre", "3 4 5 6")
	must.Equal(t, "hit points", [2]int{ogre.Sheet.HP, ogre.Sheet.MaxHP}, [2]int{19, 19})
	must.Equal(t, "AC", ogre.Sheet.AC(set.Characters).Total(), 5)
	must.Equal(t, "THAC0", ogre.Sheet.THAC0(set.Characters).Total(), 15)
	must.Equal(t, "attacks", ogre.Sheet.Arms.Natural, []dice.Expr{dice.D(10)})
	must.Equal(t, "size", ogre.Sheet.Arms.Size, "L")
	must.Equal(t, "morale", ogre.Creature.Morale, 70)
	must.Equal(t, "XP", ogre.Sheet.DefeatXP(set.Characters).Total(), 95+5*19)
}

func TestHitPointsGoByEachCreaturesOwnDice(t *testing.T) {
	must.Equal(t, "a goblin has at least 1", roll(t, "Goblin", "1").Sheet.HP, 1)
	must.Equal(t, "a hill giant has 8d8 and 1d2", roll(t, "Hill giant", "8 8 8 8 8 8 8 8 2").Sheet.HP, 66)
	must.Equal(t, "a dragon rolls nothing", roll(t, "Red dragon", "").Sheet.HP, 50)
	must.Equal(t, "a kobold's die", book.Lookup("kobold").HitPointDice(set), []dice.Expr{dice.D(4)})
	must.Equal(t, "a bandit's die", book.Lookup("bandit").HitPointDice(set), []dice.Expr{dice.D(6)})
}

func TestEveryBreathIsPutIntoWords(t *testing.T) {
	for name, want := range map[string]string{
		"Red dragon":   "breathes fire for its full hit points;",
		"White dragon": "breathes cold for its full hit points;",
		"Black dragon": "breathes acid for its full hit points;",
		"Hell hound":   "breathes fire for 1 a Hit Die;",
	} {
		must.Contain(t, strings.Join(book.Lookup(name).PowersInWords(), "; "), want)
	}
}

func TestASheetHasTheCreaturesNatureWeaponAndPowers(t *testing.T) {
	wraith := roll(t, "Wraith", "1 1 1 1 1")
	must.Equal(t, "natures", wraith.Sheet.Arms.Natures, []rules.Nature{rules.Undead, rules.Incorporeal, rules.NeedsSilver})
	must.Equal(t, "its type for turning", wraith.Creature.UndeadType(), 7)
	must.Equal(t, "powers", wraith.Sheet.Notes, "half damage from silver; immune to cold; a hit drains a level")
	must.Equal(t, "an orc's weapon", roll(t, "Orc", "4").Sheet.Arms.Weapon, "scimitar")
	must.Equal(t, "a centaur's attacks", len(roll(t, "Centaur", "1 1 1 1").Sheet.Arms.Natural), 3)
	archer := roll(t, "Bandit archer", "3").Sheet.Arms
	must.Hold(t, "an archer has his bow in hand, and his own blow", archer.Weapon == "short bow" && archer.Natural[0] == dice.D(4))
	stirge := roll(t, "Stirge", "4").Sheet
	must.Equal(t, "a stirge attacks as 4 HD", stirge.THAC0(set.Characters).Total(), 16)
}

func TestXPThatIsNotStatedGoesByHitDice(t *testing.T) {
	rates := map[string][2]int{"<1-1": {5, 1}, "1-1": {10, 1}, "1+1": {30, 1}, "4": {75, 3}, "4+1": {110, 4}, "40": {5000, 35}}
	for hitDice, want := range rates {
		c := bestiary.New("Thing")
		must.Succeed(t, c.SetHitDice(hitDice))
		base, perHP := c.XPRate(set)
		must.Equal(t, hitDice, [2]int{base, perHP}, want)
	}
}

func TestANameIsFoundAsItIsSpoken(t *testing.T) {
	for spoken, want := range map[string]string{
		"ORCS": "Orc", "wolves": "Wolf", "dwarfs": "Dwarf", "dwarves": "Dwarf", "harpies": "Harpy", "zombies": "Zombie", "liches": "Lich",
		"lizardmen": "Lizard man", "hellhounds": "Hell hound", "cyclopes": "Cyclops", "pegasi": "Pegasus", "medusae": "Medusa",
		"giant octopuses": "Giant octopus", "ponies": "Pony", "Giant, Hill": "Hill giant", "specters": "Spectre", "owl-bears": "Owlbear",
	} {
		must.Equal(t, spoken, must.Have(book.Find(spoken)).Name, want)
	}
}

func TestAnUnknownNameGetsTheNearest(t *testing.T) {
	_, err := book.Find("oger")
	must.Fail(t, err, entity.ErrUnknownName)
	must.Tell(t, err, "Ogre")
	must.Equal(t, "bears", book.Nearest("bears"), []string{"Black bear", "Brown bear", "Cave bear"})
	must.Equal(t, "nothing like it", book.Nearest("xylophone"), nil)
}

func TestASearchPutsTheNamedCreatureFirst(t *testing.T) {
	must.Equal(t, "wolves", names(book.Search("wolves")), []string{"Wolf", "Dire wolf", "Winter wolf"})
	must.Equal(t, "by group and power", names(book.Search("undead paralysis")), []string{"Ghast", "Ghoul", "Lich"})
}

func TestTheGMsCreatureTakesThePlaceOfItsNamesake(t *testing.T) {
	orc, eel := bestiary.New("orc"), bestiary.New("Eel, Lantern")
	own := book.With([]*bestiary.Creature{&orc, &eel})
	must.Equal(t, "the creatures", len(own.All()), 136)
	must.Hold(t, "orcs are the GM's", own.Lookup("Orcs") == &orc && book.Lookup("Orcs") != &orc)
	must.Hold(t, "a name with a comma is found as it is spoken", own.Lookup("lantern eels") == &eel)
}

func TestABadCreatureIsRefused(t *testing.T) {
	for want, spoil := range map[error]func(*bestiary.Creature){
		entity.ErrNoName:      func(c *bestiary.Creature) { c.Damage = []bestiary.Attack{bestiary.ByWeapon} },
		dice.ErrNotDice:       func(c *bestiary.Creature) { c.Damage = []bestiary.Attack{"1d6", "bite"} },
		entity.ErrUnknownName: func(c *bestiary.Creature) { c.Weapons = []string{"spoon"} },
		entity.ErrOutOfRange:  func(c *bestiary.Creature) { c.HP = dice.Expr{Count: 100, Sides: 1000} },
		entity.ErrNotOneOf:    func(c *bestiary.Creature) { c.Size = "XL" },
	} {
		c := bestiary.New("Thing")
		spoil(&c)
		must.Fail(t, c.Normalise(set), want)
	}
}

func BenchmarkIndexAndSearchFiveThousand(b *testing.B) {
	own := make([]*bestiary.Creature, 5000)
	for i := range own {
		own[i] = new(bestiary.New(fmt.Sprintf("Marsh thing %d", i)))
	}
	for b.Loop() {
		book.With(own).Search("things 49")
	}
}

func TestANameThatIsOnlyAKindIsToldFromAProperOne(t *testing.T) {
	for name, want := range map[string]bool{
		"Ogre": true, "Orc 12": true, "Orc chief": true, "Veteran gnoll": true,
		"Grishnak": false, "Grishnak the orc": false, "Wolf Hartmann": false, "7": false,
	} {
		must.Equal(t, name+" is a kind", book.IsKind(name), want)
	}
}
