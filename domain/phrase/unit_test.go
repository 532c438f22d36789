package phrase_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase"
	"muster/domain/rules"
)

var (
	set  = must.Have(rules.Standard())
	book = must.Have(bestiary.Standard())
)

func read(text string) phrase.Reading { return phrase.Read(set, book, text) }

// throwing is a transcript that takes some faces, and then rolls.
func throwing(faces string) *ask.Transcript {
	return ask.Resume(nil, ask.Source{Dice: new(dice.Seeded(1)), Script: &ask.Script{Faces: strings.Fields(faces)}})
}

// summarise writes units as "30 knights: heavy armour, heavy mount = 240", leaving out light armour.
func summarise(units []army.Unit) string {
	var all []string
	for _, u := range units {
		var kit []string
		if u.Armour != "light" {
			kit = append(kit, u.Armour)
		}
		if u.Polearm {
			kit = append(kit, "polearm")
		}
		if u.Missile {
			kit = append(kit, "missile")
		}
		if u.Mount != "" {
			kit = append(kit, u.Mount+" mount")
		}
		all = append(all, fmt.Sprintf("%d %s (%s) %d", u.Full, u.Name, strings.Join(kit, ", "), u.Points(set.Mass).Total()))
	}
	return strings.Join(all, "; ")
}

// spokenLines have their AP worked by hand: men x (Hit Dice + armour + weapons + mount).
var spokenLines = map[string]string{
	"30 knights, 3 HD, plate, warhorses":     "30 knights (heavy, heavy mount) 240",
	"warhorses, plate, 3 HD, 30 knights":     "30 knights (heavy, heavy mount) 240",
	"plate, knights x30, warhorses, level 3": "30 knights (heavy, heavy mount) 240",
	"3 HD 30 knights plate warhorses":        "30 knights (heavy, heavy mount) 240",
	"30\tknights\tHD 3\tplate\twarhorses":    "30 knights (heavy, heavy mount) 240",
	"10 ogres":                               "10 ogres () 40",
	"20 HD 3 ogres":                          "20 ogres () 60",
	"40 veteran crossbowmen in chain":        "40 veteran crossbowmen (armoured, missile) 120",
	"20 x pikemen":                           "20 pikemen (armoured, polearm) 60",
	"40 PIKEMEN IN PLATE":                    "40 PIKEMEN (heavy, polearm) 160",
	"300 orcs, 450 AP":                       "300 orcs () 450",
	"1,200 levies (2,000ap)":                 "1200 levies () 2000",
	"Dragon 90 AP":                           "1 Dragon () 90",
	"30 knights, 8 AP each":                  "30 knights (armoured, heavy mount) 240",
	"30 knights, plate, +1 AP a man":         "30 knights (heavy, heavy mount) 210",
	"40":                                     "40 Troops () 40",
	"20 0-level men-at-arms in chainmail":    "20 men-at-arms (armoured) 40",
	"15 1st-lvl knights":                     "15 knights (armoured, heavy mount) 75",
	"12 knights":                             "12 knights (armoured, heavy mount) 60",
	"12 knights on foot":                     "12 knights (armoured) 24",
	"20 lancers":                             "20 lancers (armoured, light mount) 80",
	"5 third level champions in plate mail on warhorses":  "5 champions (heavy, heavy mount) 40",
	"20 level 3 fighters":                                 "20 fighters () 60",
	"two hundred and fifty peasants with no armour":       "250 peasants (unarmoured) 250",
	"two thousand five hundred orcs":                      "2500 orcs () 2500",
	"a dozen trolls":                                      "12 trolls () 72",
	"half a dozen hill giants":                            "6 hill giants () 48",
	"a hundred elven longbowmen":                          "100 elven longbowmen (missile) 200",
	"twenty-five heavy cavalry":                           "25 heavy cavalry (armoured, heavy mount) 125",
	"3 companies of 40 pikemen":                           "120 pikemen (armoured, polearm) 360",
	"60 goblin wolf riders with short bows":               "60 goblin wolf riders (missile, light mount) 240",
	"20 wolf-mounted goblins":                             "20 wolf-mounted goblins (light mount) 60",
	"20 goblins, worgs":                                   "20 goblins (heavy mount) 80",
	"20 goblins, 4 worgs":                                 "20 goblins () 20; 4 worgs () 16",
	"worgs, 12":                                           "12 worgs () 48",
	"12 elves riding giant eagles":                        "12 elves (aerial mount) 72",
	"20 orcs on giant lizards":                            "20 orcs (heavy mount) 80",
	"4 war elephants":                                     "4 war elephants () 44",
	"10 archers mounted on elephants":                     "10 archers (missile, special mount) 70",
	"30 mounted crossbowmen":                              "30 mounted crossbowmen (missile, light mount) 120",
	"30 crossbowmen on horseback":                         "30 crossbowmen (missile, light mount) 120",
	"200 horse":                                           "200 horse (light mount) 600",
	"20 knights on barded warhorses":                      "20 knights (armoured, heavy mount) 100",
	"20 dismounted heavy cavalry":                         "20 dismounted heavy cavalry (armoured) 40",
	"50 dwarves in chain with axes and shields":           "50 dwarves (armoured) 100",
	"50 dwarves with two-handed axes":                     "50 dwarves () 50",
	"80 hobgoblins, halberds, scale":                      "80 hobgoblins (armoured, polearm) 240",
	"100 men at arms, AC 5, polearms":                     "100 men at arms (armoured, polearm) 300",
	"40 men in studded leather with shields":              "40 men (armoured) 80",
	"40 light foot in leather":                            "40 light foot () 40",
	"40 heavy foot with swords":                           "40 heavy foot (armoured) 80",
	"40 pikemen with short swords":                        "40 pikemen (armoured, polearm) 120",
	"20 archers without bows":                             "20 archers () 20",
	"20 armoured knights in plate":                        "20 armoured knights (heavy, heavy mount) 120",
	"15 lizardmen w/ javelins":                            "15 lizardmen (missile) 45",
	"25 bandit archers":                                   "25 bandit archers (missile) 50",
	"40 archers (elves)":                                  "40 archers, elves (missile) 80",
	"40 Bowman, Long":                                     "40 Bowman, Long (missile) 80",
	"Horseman, Heavy x10":                                 "10 Horseman, Heavy (armoured, heavy mount) 50",
	"20 pikemen, 10 archers and 5 ogres":                  "20 pikemen (armoured, polearm) 60; 10 archers (missile) 20; 5 ogres () 20",
	"1. 40 slingers\r\n\r\n- 10 ogres ¶ 5 trolls":         "40 slingers (armoured, missile) 120; 10 ogres () 40; 5 trolls () 30",
	"Red Company, 40 pikemen":                             "40 Red Company (armoured, polearm) 120",
	"40 pikemen, Red Company":                             "40 Red Company (armoured, polearm) 120",
	"Red Company (40 halberdiers, plate)":                 "40 Red Company (heavy, polearm) 160",
	"40 Red Company":                                      "40 Red Company () 40",
	"left wing: 40 men in chain":                          "40 left wing (armoured) 80",
	"The Royal Archers: 60":                               "60 The Royal Archers (missile) 120",
	`"Black Dragons" 40 men in chain`:                     "40 Black Dragons (armoured) 80",
	"50 spearmen called the Iron Wolves, chain":           "50 the Iron Wolves (armoured) 100",
	"40 pikemen of the Red Hand":                          "40 pikemen of the Red Hand (armoured, polearm) 120",
	"20 men in leather armour with long bows and daggers": "20 men (missile) 40",
}

func TestUnitsAreReadAsTheyAreSpoken(t *testing.T) {
	for line, want := range spokenLines {
		t.Run(line, func(t *testing.T) {
			units, err := read(line).Units(throwing(""))
			must.Succeed(t, err)
			must.Equal(t, "the units", summarise(units), want)
			must.Equal(t, "what was not understood", read(line).Remarks(), nil)
		})
	}
}

func TestACountThatIsDiceIsRolled(t *testing.T) {
	units := must.Have(read("2d6 gnolls\n1d4 x 10 kobolds\n2-8 trolls\n1d4-3 ogres").Units(throwing("3 4 2 1 2 1")))
	must.Equal(t, "the units", summarise(units), "7 gnolls () 14; 20 kobolds () 20; 3 trolls () 18; 1 ogres () 4")
	shown := phrase.Row{Who: "2d6 gnolls", Figures: "Gnoll: 2 HD", Worth: "2 AP each"}
	must.Equal(t, "as it is shown", read("2d6 gnolls").AsUnits()[0], shown)
}

func TestAnUnknownWordIsMarkedAndKeptInTheName(t *testing.T) {
	for line, want := range map[string][2]string{
		"20 pikemen with banners":         {"pikemen with banners", "banners"},
		"30 highlanders with claymores":   {"highlanders", "highlanders"},
		"20 pikemen, chain, very hungry":  {"pikemen, very hungry", "very hungry"},
		"Red Company: 20 pikemen, tipsy":  {"Red Company, tipsy", "tipsy"},
		"20 orc zombies":                  {"orc zombies", "orc"},
		"20 knights, long swords +1":      {"knights, long swords +1", "+1"},
		"20 knights, not elite, in chain": {"knights, not elite", "not elite"},
	} {
		reading := read(line)
		must.Equal(t, line, [2]string{reading.Groups[0].Name, strings.Join(reading.Groups[0].Unknown, "|")}, want)
		must.Contain(t, reading.AsUnits()[0].Remark, want[1])
		must.Equal(t, "the remarks", len(reading.Remarks()), 1)
	}
}

func TestALineThatWouldMakeTheWrongTroopsIsRefused(t *testing.T) {
	for line, want := range map[string]error{
		"":                         phrase.ErrIncomplete,
		"pikemen":                  phrase.ErrIncomplete,
		"Red Company":              phrase.ErrIncomplete,
		"2.5 orcs":                 phrase.ErrIncomplete,
		"40 men, 10 with bows":     phrase.ErrIncomplete,
		"20 knights, chain, plate": phrase.ErrContradiction,
		"20 knights, 3 HD, 4 HD":   phrase.ErrContradiction,
		"20 pikemen in chian":      entity.ErrUnknownName,
		"10 ogers":                 entity.ErrUnknownName,
		"3 giants":                 entity.ErrUnknownName,
		"10 mammoths":              entity.ErrUnknownName,
		"-5 orcs":                  entity.ErrOutOfRange,
		"0 orcs":                   entity.ErrOutOfRange,
		"5 orcs, -3 AP":            entity.ErrOutOfRange,
		"5 orcs, level 400":        entity.ErrOutOfRange,
		"99999999999999999999 men": entity.ErrOutOfRange,

		strings.Repeat("1 orc\n", 201): entity.ErrTooLong,
		strings.Repeat("orc ", 200):    entity.ErrTooLong,
	} {
		must.Fail(t, read(line).CheckUnits(), want)
	}
	must.Tell(t, read("20 pikemen\n3 giants").CheckUnits(), `"3 giants"`, "hill giant")
	must.Succeed(t, read("3 giants, 8 HD\n10 ogers, 40 AP").CheckUnits())
}

func TestAUnitDrawsTheWageOfItsTroopTypeOrItsKit(t *testing.T) {
	for line, want := range map[string]int{
		"100 heavy foot": 40, "20 longbowmen in chain": 80, "20 pikemen": 60, "20 crossbowmen on horses": 120,
		"20 militia": 20, "20 men in chain": 40, "20 elves with bows": 40, "20 riders": 60, "30 knights, plate, warhorses": 120,
	} {
		u := must.Have(read(line).Units(throwing("")))[0]
		must.Equal(t, line, u.PaidAs(set.Troops).Wage, want)
	}
}

func TestTheGMsOwnCreaturesAreRead(t *testing.T) {
	var own []*bestiary.Creature
	for _, name := range []string{"Eel, Lantern", "Seven-headed hydra", "Dragon (young)", "Lord of Bones", "Guard 2"} {
		c := bestiary.New(name)
		c.HitDice.Dice = 7
		own = append(own, &c)
	}
	whole := book.With(own)
	for _, c := range whole.All() {
		for _, count := range []string{"1", "3"} {
			groups := phrase.Read(set, whole, "2 pikemen, "+whole.Counted(count, c)).Groups
			must.Hold(t, whole.Counted(count, c)+" is read back", len(groups) == 2 && groups[1].Creature == c && groups[1].Err == nil)
		}
	}
	must.Equal(t, "spoken the other way round", phrase.Read(set, whole, "3 lantern eels").AsUnits()[0].Worth, "21 AP")
}

// checkAnyText checks that whatever is shown as sound can be made, and that no unknown word is lost.
func checkAnyText(t *testing.T, text string) {
	reading := read(text)
	rows := reading.AsUnits()
	units, err := reading.Units(throwing(""))
	must.Equal(t, "whether "+text+" is refused", err != nil, reading.CheckUnits() != nil)
	for i, u := range units {
		must.Succeed(t, rows[i].Err)
		must.Succeed(t, u.Normalise(set))
		for _, unknown := range reading.Groups[i].Unknown {
			must.Hold(t, unknown+" is kept from "+text, len([]rune(u.Name)) > 70 || strings.Contains(u.Name, entity.Tidy(unknown)))
		}
	}
	reading.AsFoes()
	_, err = reading.Foes(throwing(""), nil)
	must.Equal(t, "whether "+text+" is refused as foes", err != nil, reading.CheckFoes() != nil)
}

func TestWordsInAnyOrderAreReadOrRefused(t *testing.T) {
	words := strings.Fields(`, , : ( ) " + - and an no called cleric ½ é 🐺 d% 1d4-3 hp level`)
	for _, line := range slices.Sorted(maps.Keys(spokenLines)) {
		words = append(words, strings.Fields(line)...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		line := make([]string, 1+random.IntN(7))
		for i := range line {
			line[i] = words[random.IntN(len(words))]
		}
		checkAnyText(t, strings.Join(line, " "))
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Red Company: 30 knights, 3 HD, plate, on warhorses (450 AP)")
	f.Add("2d6 gnolls led by a 5th level cleric, 20 hp, called Grim")
	f.Add("two hundred and fifty orcs x2, no bows, AC -1")
	f.Fuzz(checkAnyText)
}

func BenchmarkReadALine(b *testing.B) {
	for b.Loop() {
		read("40 veteran crossbowmen in chain with banners").AsUnits()
	}
}

func TestVeteransHaveSeenBattle(t *testing.T) {
	units := must.Have(read("40 veteran crossbowmen, 40 crossbowmen").Units(throwing("")))
	must.Equal(t, "their battles", [2]int{units[0].Battles(), units[1].Battles()}, [2]int{army.VeteranBattles, 0})
}
