package sample

import (
	"muster/domain/dice"
	"muster/domain/roster"
)

const (
	maren    = "Dame Maren Ashcombe"
	tobren   = "Tobren Vask"
	ilsabet  = "Ilsabet Crane"
	wen      = "Sister Wen"
	odo      = "Odo Pellam"
	pike     = "Fennick Pike"
	isaude   = "Isaude Quill"
	gorrash  = "Gorrash Eel-Eater"
	sergeant = "Sergeant Hollis"
	baron    = "Baron Aldric Thorne"
	corvane  = "Captain Lucan Corvane"
)

func scores(str, dex, con, intelligence, wis, cha int) roster.Abilities {
	return roster.Abilities{Str: str, Dex: dex, Con: con, Int: intelligence, Wis: wis, Cha: cha}
}

func wielding(weapon, offHand string, skills ...string) roster.Arms {
	a := roster.Arms{Weapon: weapon, OffHand: offHand, Proficient: []string{weapon}, Skills: skills}
	if offHand != "" {
		a.Proficient = append(a.Proficient, offHand)
	}
	return a
}

var arms = map[string]roster.Arms{
	maren:    {Weapon: "long sword", Proficient: []string{"long sword", "heavy lance"}, Mount: "heavy", Helm: true},
	tobren:   {Weapon: "broad sword", Proficient: []string{"broad sword", "rapier", "light crossbow"}},
	ilsabet:  wielding("rapier", "main-gauche"),
	wen:      {Proficient: []string{"quarterstaff"}},
	odo:      wielding("footman's mace", ""),
	pike:     wielding("rapier", "", "tumbling"),
	sergeant: wielding("short sword", ""),
	baron:    wielding("sabre", ""),
	gorrash:  {Weapon: "great club", Size: "L"},
	corvane:  wielding("rapier", "", "cloak", "dirty fighting"),
}

func (b *builder) characters() {
	mighty := scores(18, 11, 16, 10, 9, 10)
	mighty.StrPercent = 42
	for _, c := range []roster.Character{
		{
			Name: maren, Kind: roster.PC, Class: "paladin", Level: 6, Abilities: scores(15, 12, 15, 13, 14, 17), MaxHP: 47,
			Armour: "plate", Shield: true, Gold: 940, Gear: []string{"Warhorse", "The warden's seal"},
			Notes: "Warden of the Saltmarch, by a charter that the Baron disputes.",
		},
		{
			Name: tobren, Kind: roster.PC, Class: "fighter", Level: 5, Abilities: mighty, MaxHP: 46, Armour: "chain",
			Shield: true, Gold: 610, Gear: []string{"Rope, 50 ft"},
		},
		{
			Name: ilsabet, Kind: roster.PC, Class: "fighter", Level: 6, Abilities: scores(13, 17, 13, 15, 11, 14), MaxHP: 38,
			MaxDP: 6, Armour: "leather", Gold: 1850, Gear: []string{"Sea cloak"},
		},
		{
			Name: wen, Kind: roster.PC, Class: "kung-fu-monk", Level: 6, Abilities: scores(12, 16, 14, 12, 16, 11),
			MaxHP: 34, Gold: 120, Gear: []string{"Herbs and poultices"},
		},
		{
			Name: odo, Kind: roster.PC, Class: "cleric", Level: 5, Abilities: scores(11, 9, 12, 12, 17, 13), MaxHP: 27,
			Armour: "scale", Gold: 380,
		},
		{
			Name: pike, Kind: roster.PC, Class: "thief", Level: 6, Abilities: scores(10, 17, 12, 14, 9, 12), MaxHP: 26,
			Armour: "leather", Gold: 720, Gear: []string{"Lockpicks"},
		},
		{
			Name: sergeant, Kind: roster.NPC, Class: "fighter", Level: 4, Abilities: scores(14, 11, 13, 11, 12, 9),
			MaxHP: 28, Armour: "chain",
		},
		{
			Name: baron, Kind: roster.NPC, Class: "cavalier", Level: 8, Abilities: scores(16, 15, 14, 14, 10, 13), MaxHP: 58,
			Armour: "plate", Shield: true, Gold: 5200, Notes: "Pays the reavers in secret.",
		},
		{
			Name: corvane, Kind: roster.NPC, Class: "fighter", Level: 7, Abilities: scores(14, 16, 12, 14, 10, 15),
			MaxHP: 41, MaxDP: 4, Armour: "leather", Gold: 300, Gear: []string{"Scarlet cloak"},
			Notes: "The Baron's hired blade.",
		},
		{
			Name: gorrash, Kind: roster.Monster, Class: "fighter", HitDice: dice.HitDice{Dice: 6, Plus: 6},
			Abilities: scores(18, 12, 17, 7, 8, 11), MaxHP: 37, TypedAC: new(4), Notes: "A fen troll with ambitions.",
		},
	} {
		c.Status = roster.Active
		c.HP, c.DP = c.MaxHP, c.MaxDP
		c.Arms = arms[c.Name]
		c.SetLeastXP(b.Rules().Characters)
		b.remember(c.Name)(b.AddCharacter(c))
	}
}
