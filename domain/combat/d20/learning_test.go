package d20_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func TestEveryPassStyleAndTechniqueWorksInEveryKindOfFight(t *testing.T) {
	table := slices.Concat(drayseanPasses, carboldPasses, mendacanPasses, rhildricPasses, styles, techniques)
	playAll(t, table...)

	var subjects []string
	for _, p := range standardSet.Fencing.Passes {
		subjects = append(subjects, p.Name)
	}
	for _, s := range standardSet.Fencing.Styles {
		subjects = append(subjects, s.Name)
	}
	for _, technique := range standardSet.KungFu.Techniques {
		subjects = append(subjects, technique.Name)
	}
	must.Equal(t, "passes, styles and techniques", len(subjects), 40+8+26)
	for _, name := range subjects {
		for _, k := range everyKind {
			covers := func(s scenario) bool { return s.name == name && slices.Contains(s.kinds(), k) }
			must.Hold(t, name+" is tested "+string(k), slices.ContainsFunc(table, covers))
		}
	}
}

// pass has Ann make a pass with a 19, which hits by 8 and so opens any. In the script, * stands for that.
func pass(name string, script ...string) scenario {
	for i := range script {
		script[i] = strings.ReplaceAll(script[i], "*", "rapier 11=19, pass="+name)
	}
	return scenario{name: name, script: script}.with(knowing(name))
}

func knowing(passes ...string) func(*bout) {
	return func(b *bout) {
		for _, name := range passes {
			b.ann.Passes = append(b.ann.Passes, d20.KnownPass{Name: name, Swords: []string{"rapier"}})
		}
	}
}

// style has Ann fight in a style, with one weapon or two.
func style(name, main, off string, script ...string) scenario {
	return scenario{name: name, script: script}.with(func(b *bout) {
		b.ann.wield(main, off)
		b.ann.Styles = []string{name}
		b.ann.Style = name
		if off != "" {
			b.ann.strikeWithBothHands(b.kind)
		}
	})
}

// technique makes Ann a monk who knows it.
func technique(name string, script ...string) scenario {
	return scenario{name: name, script: script}.with(monk(9, name))
}

// monk makes Ann a bare-handed kung-fu monk with no armour, whom Bo hits on 6. A typed THAC0 has her still hit on 11.
// At level 9 she pummels for 1d10.
func monk(level int, techniques ...string) func(*bout) {
	return func(b *bout) {
		sheet := b.ann.Sheet
		sheet.Class, sheet.Level = "kung-fu-monk", level
		sheet.TypedTHAC0 = new(16)
		sheet.Armour = ""
		b.ann.wield("", "")
		b.ann.Techniques = techniques
	}
}

// strikeWithBothHands gives a fighter one attack a round with each hand, which in OSRIC takes level 7, at the same THAC0.
func (e *entrant) strikeWithBothHands(k kind) {
	if k == osric {
		e.Sheet.Level = 7
		e.Sheet.TypedTHAC0 = new(16)
	}
}

// twoBlades gives a fighter a rapier that hits on 11 and a dagger that hits on 13, for DEX 17. Leather keeps AC at 5.
func (e *entrant) twoBlades(k kind) {
	e.wield("rapier", "dagger")
	e.Sheet.Dex = 17
	e.Sheet.Armour = "Leather"
	e.strikeWithBothHands(k)
}

func twoBlades(b *bout)    { b.ann.twoBlades(b.kind) }
func boTwoBlades(b *bout)  { b.bo.twoBlades(b.kind) }
func boIsQuicker(b *bout)  { b.boIsQuicker = true }
func cloaked(b *bout)      { b.ann.Cloak = true }
func boUnarmoured(b *bout) { b.bo.Sheet.Armour = "" }

// strong gives Ann +1 damage, and nothing to hit.
func strong(b *bout) { b.ann.Sheet.Str = 16 }

func annIsBlind(b *bout) { b.ann.Sheet.Wounds = []roster.Wound{{Condition: "blind", Stacks: 1}} }

func annWields(weapon string) func(*bout) { return func(b *bout) { b.ann.wield(weapon, "") } }
func boWields(weapon string) func(*bout)  { return func(b *bout) { b.bo.wield(weapon, "") } }

// twoAttacks makes Ann a warrior of the level that has two attacks a round.
func twoAttacks(b *bout) {
	b.ann.Sheet.Class, b.ann.Sheet.Level = "fighter", 13
}

var drayseanPasses = []scenario{
	pass("Tai Two-Step",
		"Ann: *, damage 1d6=3, throw of the dagger 11=11, damage 1d4=2; Bo: rapier 11",
		"Ann has 40 hp, dagger dropped", "Bo has 35 hp").with(twoBlades),
	pass("Swift Sting",
		"Ann: *, damage 1d6=3; Bo: rapier 13", "Ann: *, damage 1d6=3; Bo: rapier 15", "Bo has 34 hp, sword-arm-cut x2"),
	pass("Slow Counter-Step",
		"Ann: *; Bo: rapier 11", "Ann: rapier 9; Bo: rapier 11", "Bo has 40 hp", "Ann: rapier 11; Bo: rapier 11"),
	// Each blade does its die, +1 for Strength and +1 for the pass.
	pass("Draysean Double-Dive", "Ann: *, rapier 1d6=3, dagger 1d4=2; Bo: rapier 11", "Bo has 31 hp").with(twoBlades, strong),
	pass("Kiss of Steel", "Ann: *, damage 1d6=3; Bo: CON check 4=5", "Ann: rapier 11; Bo: rapier 11", "Bo has 37 hp"),
	pass("Kiss of Steel",
		"Bo: rapier 11, CON check 4=5; Ann: *, damage 1d6=3", "Ann: rapier 11", "Bo: rapier 11; Ann: rapier 11").with(boIsQuicker),
	pass("Mirilannon Ironsnap", "Ann: *; Bo: pinned=second", "Bo has 40 hp, pinned", "Bo: rapier 11", "Bo has 34 hp"),
	pass("Mirilannon Ironsnap",
		"Ann: *; Bo: pinned=first, STR check 10=11, crushing blow {7|6}=5", "Bo: attack 11", "Bo has 34 hp, rapier broken"),
	// The rapier does 6 and the dagger 4, each with +1 for Strength, and the dagger keeps its attack.
	pass("Two-Handed Farewell", "Ann: *, dagger 13; Bo: rapier 11", "Bo has 28 hp").with(twoBlades, strong),
	pass("Tai Block and Strike",
		"Ann: *, dagger 13=13; Bo: rapier 11=15", "Ann has 40 hp, quick", "Bo has 36 hp", "Log: Ann parries").with(twoBlades),
	pass("Tai Block and Strike",
		"Bo: rapier 11; Ann: *, dagger 13", "Ann: rapier 11, dagger 13; Bo: rapier 11").with(twoBlades, boIsQuicker),
	pass("Legeidus Blurring Tower", "Ann: *, damage 1d6=3", "Ann: rapier 9", "Ann: rapier 11; Bo: rapier 11", "Bo has 37 hp"),
	// In OSRIC Ann is two levels higher than Bo.
	pass("Draysean Necktie",
		"Ann: *, damage 1d6=3; Bo: level-based save {11|13}=10, rounds to live 2d4=5", "Bo has 37 hp, dying, 5 rounds").with(twoBlades),
}

var carboldPasses = []scenario{
	pass("Adeli's Salute", "Ann: *, damage 1d6=3; Bo: CON check 6=7", "Bo has 35 hp", "Ann: rapier 11; Bo: rapier 11"),
	pass("Carbold's Charge",
		"Ann: *, damage 1d6=3, steps 1d4+2=2; Bo: STR check 6=7, rapier 11", "Bo has 37 hp", "Log: driven back 4 steps"),
	pass("Baronial Masquerade",
		"Bo: rapier 11; Ann: *", "Ann: rapier 9; Bo: [ground=second, ]attack 11", "Bo has 40 hp, rapier dropped", "Ann has 40 hp",
	).with(boIsQuicker),
	pass("Triramosian Trounce",
		"Bo: rapier 11, STR check 6=7; Ann: *, damage 1d6=3", "Bo has 37 hp, prone").with(boIsQuicker),
	// Bo's attack goes on getting up.
	pass("Triramosian Trounce", "Ann: *, damage 1d6=3; Bo: STR check 6=7", "Bo has 37 hp", "Ann: rapier 11; Bo: rapier 11"),
	pass("Iron Lunge", "Ann: *, damage 1d6=3; Bo: rapier 11", "Bo has 32 hp"),
	pass("Battle Royale", "Ann: *; Bo: save against paralysis 13=12, fear=second", "Bo has 34 hp, fled"),
	pass("Shattering Ram", "Ann: *; Bo: crushing blow {7|6}=5, attack 11", "Bo has 40 hp, rapier broken"),
	pass("Scarlet Veil",
		"Ann: *, damage 1d6=3; Bo: rapier 13", "Ann: rapier 9=19, pass=Scarlet Veil, damage 1d6=3; Bo: rapier 15",
		"Ann: rapier 7; Bo: rapier 15", "Bo has 34 hp, eye-lost x2"),
	// The rapier does 6 and the object 8, each with +1 for Strength.
	pass("Sudden Squall", "Ann: *, extra damage 1d8=8; Bo: rapier 11", "Bo has 24 hp").with(strong),
	pass("Surgeon's Knife", "Ann: *, damage 1d6=3; Bo: level-based save 11=10, rounds to live 2d4=8", "Bo has 37 hp, dying, 8 rounds"),
}

var mendacanPasses = []scenario{
	pass("Haolath Deathwish", "Ann: *, damage 1d6=3; Bo: rapier 11", "Ann: rapier 9; Bo: rapier 11", "Bo has 37 hp, side-cut"),
	pass("Haolath Deathwish", "Ann: rapier 6=19, pass=Haolath Deathwish, damage 1d6=3; Bo: rapier 11", "Bo has 34 hp").with(boUnarmoured),
	pass("Rapier's Harvest", "Ann: *; Bo: rapier 11", "Bo has 40 hp", "Log: Ann cuts something within reach"),
	pass("Skabrae Panache", "Ann: *, damage 1d6=3; Bo: save against paralysis 11=10, fear=second", "Bo has 37 hp, fled"),
	pass("Silk and Steel", "Ann: *, damage 1d6=3", "Bo has 37 hp", "Ann: rapier 11; Bo: rapier 11").with(cloaked),
	pass("Master Seal", "Ann: *, damage 1d6=3; Bo: rapier 11", "Bo has 37 hp, marked"),
	pass("Swordsman's Gambit", "Ann: *, rapier 1d6=3, extra damage 1d6=6; Bo: rapier 11", "Bo has 31 hp"),
	pass("Vamondan Slip", "Bo: rapier 11; Ann: *, damage 1d6=3", "Ann: rapier 9; Bo: rapier 11", "Bo has 37 hp").with(boIsQuicker),
	// The extra attacks come at once, so Bo falls before he can strike.
	pass("Ineredar's Rebuke",
		"Ann: *, damage 1d6=3, extra attacks 1d3=2, rapier 11=11, damage 1d6=1, rapier 11=11, damage 1d6=2", "Bo has 0 hp, senseless",
	).with(func(b *bout) { b.bo.Sheet.HP = 6 }),
	pass("Swashbuckler's Eyebrow",
		"Bo: rapier 11; Ann: *", "Bo: rapier 13; Ann: rapier 11", "Bo: rapier 13; Ann: rapier 11", "Bo has 34 hp").with(boIsQuicker),
	pass("Mendacan's Heartbreak",
		"Ann: *, damage 1d6=3; Bo: level-based save 11=10, rounds to live 2d4=2", "Bo has 37 hp, dying, 2 rounds"),
}

var rhildricPasses = []scenario{
	pass("Corsair's Handshake",
		"Ann: *; Bo: STR check 6=7, [ground=second, ]attack 11[, ground=second]", "Bo has 40 hp, rapier dropped, dagger dropped",
	).with(boTwoBlades),
	// Bo wins the initiative by 3, and then by 1, and with a second cut loses it.
	pass("Paladin's Reverence",
		"Bo: rapier 11; Ann: *, damage 1d6=3", "Bo: rapier 11; Ann: *, damage 1d6=3", "Ann: rapier 11; Bo: rapier 11",
		"Bo has 34 hp, leg-cut x2").with(boIsQuicker),
	pass("Swordsman's Slice", "Ann: *; Bo: rapier 11", "Bo has 40 hp", "Log: Ann cuts something within reach"),
	pass("Show of Force",
		"Bo: rapier 11, DEX check 6=7; Ann: *, damage too=second", "Bo has 40 hp, prone").with(boIsQuicker),
	pass("Royal Display", "Ann: *, damage 1d6=3; Bo: save against paralysis 13=12, fear=second", "Bo has 37 hp, yielded"),
	pass("Royal Display", "Ann: *, damage 1d6=3; Bo: save against paralysis 13=12, fear=first, rapier 13", "Bo has 37 hp, afraid x2"),
	pass("Knight's Accolade",
		"Ann: *, damage 1d6=1; Bo: rapier 15", "Ann: *, damage 1d6=1; Bo: rapier 19", "Ann: *, damage 1d6=1; Bo: attack 19",
		"Bo has 37 hp, sword-arm-gashed x2, sword-arm-useless, rapier dropped"),
	pass("Ediradonian Standoff",
		"Bo: rapier 11; Ann: *, damage 1d6=3", "Bo: hilts=shove, STR check 4=5; Ann: hilts=hold", "Bo has 37 hp, locked",
		"Bo: hilts=step; Ann: rapier 9", "Ann: rapier 11; Bo: rapier 11").with(boIsQuicker),
	pass("Malandran Sundown", "Ann: *, damage 1d6=5; Bo: CON check 2=3", "Bo has 37 hp, senseless"),
	pass("Honorbound's Courtesy",
		"Ann: *, damage too=first, damage 1d6=3; Bo: save against paralysis 15=14, fear=second", "Bo has 37 hp, rapier dropped, fled"),
	pass("Rhildric's Sentence",
		"Ann: *, damage 1d6=3; Bo: level-based save 11=10, hours to live 1d4=4, system shock 70=70, attack 11",
		"Bo has 19 hp, sword-arm-lost, rapier dropped, 4 hours"),
}

// What a style adds to its favoured attack belongs to the plot, and is tested there.
var styles = []scenario{
	style("Sword Cities fencing", "rapier", "main-gauche", "Ann: rapier 11, main-gauche 11; Bo: rapier 11"),
	style("Sword Cities fencing", "rapier", "dagger", "Ann: rapier 13, dagger 15; Bo: rapier 11"),
	style("Majenkan knife fighting", "dagger", "", "Ann: dagger 11; Bo: rapier 12"),
	style("Mintaran dueling", "sai", "", "Ann: sai 10; Bo: rapier 11"),
	style("Orion blade style", "long sword", "", "Ann: long sword 11, {fist|unarmed} 11=11, damage 1d2=2; Bo: rapier 11",
		"Bo has 38 hp{|, 1 subdual}"),
	style("Orion blade style", "long sword", "dagger", "Ann: long sword 13, dagger 15; Bo: rapier 11"),
	style("Northern smashing style", "battle axe", "", "Ann: battle axe 10; Bo: battle axe 11").with(boWields("battle axe")),
	style("Dwarven style", "long sword", "", "Ann: long sword 10; Bo: rapier 11"),
	style("Hobgoblin pole style", "spear", "", "Ann: spear 11, bo stick 11=11, damage 1d6=6; Bo: rapier 11", "Bo has 34 hp"),
	style("Hobgoblin pole style", "quarterstaff", "", "Ann: quarterstaff 11, quarterstaff 11; Bo: rapier 11"),
	style("Drakarian pole style", "spear", "", "Ann: spear 11, {fist|unarmed} 11; Bo: rapier 11"),
}

// needsRoom is the scenario of a technique for which the plot has no room.
func needsRoom(name string) scenario {
	return technique(name, "Ann cannot use "+name+": needs open ground").only(onThePlot)
}

// A strike's blow of 4 is half subdual. A condition of 2 rounds spoils Bo's turn in this round and the next.
var techniques = []scenario{
	// Each shirt makes AC better by 2 + 9 / 3 from the next round.
	technique("Iron Shirt", "Ann uses Iron Shirt", "Bo: attack 6", "Bo: attack 11; Ann: attack 11").with(boIsQuicker, boWields("")),
	technique("Iron Shirt", "Ann uses Iron Shirt", "Bo: rapier 6", "Bo: rapier 6; Ann: attack 11").with(boIsQuicker),
	technique("Grasshopper Step",
		"Ann uses Grasshopper Step", "Ann: attack 11; Bo: rapier 6", "Log: 20 feet up or 80 forward").only(inMelees),
	needsRoom("Grasshopper Step"),
	technique("Leopard Blow",
		"Ann uses Leopard Blow", "Ann: Leopard Blow 15=15, damage 1d10=4, rounds 1d6=2; Bo: save against paralysis 11=10",
		"Ann: attack 7", "Bo has 36 hp, 2 subdual", "Ann: attack 11; Bo: rapier 6"),
	technique("Mystic Medicine", "Ann cannot use Mystic Medicine: use it from the sheet"),
	technique("Bo Staff",
		"Ann uses Bo Staff", "Ann: quarterstaff 13=13, damage 1d6=6, quarterstaff 15=15, damage 1d6=5; Bo: rapier 6", "Bo has 29 hp",
	).with(annWields("quarterstaff")),
	technique("Tiger Style",
		"Ann uses Tiger Style", "Ann: attack 13=13, damage 1d10=10, attack 15=15, damage 1d10=4; Bo: rapier 6", "Bo has 26 hp, 7 subdual"),
	// The step takes no time, and the attack that follows it brings the weight back.
	technique("Humming-Bird Step",
		"Ann uses Humming-Bird Step", "Ann: attack 11; Bo: rapier 6", "Log: weightless for 9 rounds", "Ann has 40 hp").only(inMelees),
	needsRoom("Humming-Bird Step"),
	technique("Light Walk",
		"Ann uses Light Walk", "Ann: Light Walk 45=45; Bo: rapier 6", "Log: without a sound",
		"Ann uses Light Walk", "Ann: Light Walk 45=46; Bo: rapier 6", "Log: can be heard").only(inMelees),
	needsRoom("Light Walk"),
	technique("Steel Shirt",
		"Ann uses Steel Shirt", "Bo: rapier 6", "Ann uses Leopard Blow", "Bo: rapier 11; Ann: Leopard Blow 15",
		"Bo: rapier 6; Ann: attack 11").with(boIsQuicker, monk(9, "Steel Shirt", "Leopard Blow")),
	technique("Silver Knife Hand", "Ann: attack 11=11, damage 1d10=4; Bo: rapier 6", "Bo has 36 hp, 2 subdual").
		with(func(b *bout) { b.bo.Sheet.Arms.Natures = []rules.Nature{rules.NeedsMagic} }),
	technique("The Hundred Fist Strike",
		"Ann uses The Hundred Fist Strike", "Ann: Hundred Fist Strike 11=11, damage 9d4=20; Bo: rapier 6", "Bo has 20 hp, 10 subdual",
		"Bo: rapier 2", "Ann: attack 11; Bo: rapier 6"),
	technique("The Hundred Fist Strike",
		"Ann uses The Hundred Fist Strike", "Ann: Hundred Fist Strike 7=7, damage 10d4=30; Bo: rapier 6").with(twoAttacks),
	technique("Snake Style", "Ann: attack 11; Bo: rapier 8").with(boIsQuicker),
	technique("Hear the Breath", "Ann: attack 11; Bo: rapier 6", "Ann has 40 hp, blind").with(annIsBlind),
	technique("Winged Strike",
		"Ann uses Winged Strike", "Ann: charge 9=9, damage 1d10=7; Bo: rapier 6", "Bo has 26 hp, 7 subdual").only(inMelees),
	needsRoom("Winged Strike"),
	technique("Fortress Mind",
		"Bo: rapier 6=19, pass=Skabrae Panache, damage 1d6=3; Ann: save against paralysis 7=1, attack 11", "Ann has 37 hp",
	).with(boIsQuicker, boKnows("Skabrae Panache")),
	technique("Blinding Strike",
		"Ann uses Blinding Strike", "Ann: Blinding Strike 11=11, damage 1d10=4, rounds 1d6=2; Bo: save against paralysis 11=10, rapier 10",
		"Ann: attack 11; Bo: rapier 10", "Bo has 36 hp, 2 subdual"),
	// A 1 on the die and 9 / 3 make four rounds.
	technique("Cobra Strike",
		"Ann uses Cobra Strike", "Ann: Cobra Strike 11=11, damage 1d10=4, rounds 1d4=1; Bo: save against paralysis 11=10",
		"Ann: attack 7", "Ann: attack 7", "Ann: attack 7", "Ann: attack 11; Bo: rapier 6"),
	technique("Throw",
		"Ann uses Throw", "Ann: Throw 11=11; Bo: save against paralysis 11=10", "Log: Ann throws Bo 9 feet. Bo is knocked down.",
		"Bo has 40 hp"),
	// At 18 feet she is out of a rapier's reach.
	technique("Levitation",
		"Ann uses Levitation", "Bo: rapier 6", "Ann uses Levitation", "Bo: rapier 6", "Log: levitates to 9 feet",
		"Ann uses Levitation", "").only(inMelees),
	needsRoom("Levitation"),
	// Neither strikes in that round, and both do in the next.
	technique("The Sideways Step", "Ann uses The Sideways Step", "", "Ann: attack 11; Bo: rapier 6").only(inMelees),
	needsRoom("The Sideways Step"),
	technique("Quivering Palm",
		"Ann uses Quivering Palm",
		"Ann: Quivering Palm 6=6, damage 1d10=4, rounds 1d6=2; Bo: save against paralysis 11=10, rapier 10=10, damage 1d6=6",
		"Ann has 38 hp", "Ann: attack 6; Bo: rapier 10", "Bo has 36 hp, 2 subdual").with(boUnarmoured),
	technique("Weapon Breaker",
		"Ann uses Weapon Breaker", "Ann: club 11=11; Bo: crushing blow {7|6}=5, attack 6", "Bo has 40 hp, rapier broken",
	).with(annWields("club")),
	// Bo's pass has him throw his dagger. She catches it with one of her attacks, and makes the other.
	technique("Missile Snatching",
		"Bo: rapier 6=19, pass=Tai Two-Step, damage 1d6=3, throw of the dagger 6=6; Ann: {attack 11, snatch=yes|snatch=yes, attack 11}",
		"Ann has 37 hp").with(twoAttacks, boIsQuicker, boTwoBlades, boKnows("Tai Two-Step")),
	technique("Touch of Death", "Ann uses Touch of Death", "Ann: Touch of Death 15=15; Bo: save against death 11=10", "Bo has 40 hp, dead"),
	technique("Translocation",
		"Ann uses Translocation", "Ann: attack 11; Bo: rapier 6", "Log: 20 feet", "Ann: attack 11, attack 11; Bo: rapier 6",
	).with(twoAttacks).only(inMelees),
	needsRoom("Translocation"),
	// One turn is ten rounds, of which this is the first.
	technique("Lingering Death", slices.Concat(
		[]string{"Ann uses Lingering Death", "Ann: Lingering Death 15=15; Bo: save against death 16=15, rapier 6"},
		[]string{"Bo has 40 hp, 9 rounds"},
		slices.Repeat([]string{"Ann: attack 11; Bo: rapier 6"}, 9),
		[]string{"Bo has 40 hp, dead"},
	)...),
}

func boKnows(name string) func(*bout) {
	return func(b *bout) { b.bo.Passes = []d20.KnownPass{{Name: name, Swords: []string{"rapier"}}} }
}
