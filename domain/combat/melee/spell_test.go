package melee_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

// withCaster is a melee in which Ann, a bare-handed caster, and Cy, who has 10 hit points left, fight Bo and Di.
// The three fighters save on 14 against spells and on 11 against poison.
func withCaster(t *testing.T, game combat.Game, class string, level int) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(0).HP = 10
	m.enter(1)
	m.Setup.SetGame(game)
	m.Setup.NoKnockdowns = m.Setup.SouthSeas
	caster := m.sheet(ann)
	caster.Class, caster.Level = class, level
	arm(caster, "")
	return m
}

// annLeads opens a round in which Ann acts first, and her foes five segments or more later.
func (m *testMelee) annLeads() *testMelee {
	m.t.Helper()
	if m.Setup.SouthSeas {
		m.round("initiative=1 10 10 10")
	} else {
		m.round(annFirst)
	}
	return m
}

func (m *testMelee) monster(who entity.ID, hitDice string, natures ...rules.Nature) {
	c := m.sheet(who)
	c.Kind = roster.Monster
	c.HitDice = must.Have(dice.ParseHitDice(hitDice))
	c.Arms.Natures = natures
}

func (m *testMelee) meets(who entity.ID, want d20.Fate) {
	m.t.Helper()
	must.Equal(m.t, "the fate of "+m.NameOf(who), m.Fighter(who).Fate, want)
}

func cast(spell string, targets ...entity.ID) melee.Order {
	return melee.Order{Move: melee.Cast, Item: spell, Targets: targets}
}

// castWhileAllWait has Ann cast a spell, and everyone pass until it takes effect.
// It returns the round in which it did, and who had acted in that round by then.
func (m *testMelee) castWhileAllWait(o melee.Order, script string) (round int, acted []entity.ID) {
	m.t.Helper()
	must.Have(m.GiveOrder(o))
	left := d20test.Replies(script)
	for round == 0 {
		source := ask.Source{Dice: new(dice.Seeded(1)), Mode: ask.AllThrown, Replies: ask.Replies{}}
		switch {
		case m.Pending != nil && m.Pending.Open[0].What == "initiative":
			acted = nil
			for _, q := range m.Pending.Open {
				source.Replies[q.Key] = "1"
			}
		case m.Pending != nil:
			for _, q := range m.Pending.Open {
				must.Hold(m.t, "the script reaches "+q.Title(), len(left) > 0)
				maps.Copy(source.Replies, asktest.Reply(m.t, q, left[0]))
				left = left[1:]
				m.log += "(" + q.Title() + ", " + q.Dice.String() + ")\n"
			}
		case m.Stage == melee.Ready:
			must.Succeed(m.t, m.PlayRound())
		case m.State.Order == nil:
			acted = append(acted, m.Actor().ID)
			must.Have(m.GiveOrder(melee.Order{Move: melee.Pass}))
		}
		must.Succeed(m.t, m.Proceed(source))
		for _, e := range m.TakeEntries() {
			m.log += strings.Join(append([]string{e.Text}, e.Lines...), "\n") + "\n"
			if strings.HasPrefix(e.Text, "Ann casts") {
				round = e.Round
			}
		}
	}
	must.Equal(m.t, "the replies left over", len(left), 0)
	return round, acted
}

// spellCase is one casting of a spell by the figures of OSRIC 3.0. The caster is of level 12.
type spellCase struct {
	spell, class    string
	level, segments int
	// boIs are Bo's Hit Dice, if he is to be a monster.
	boIs    string
	targets []entity.ID
	dice    string
	// rolls are the dice that it must ask for, and southSeas those that a South Seas melee asks for in their place.
	rolls, southSeas string
	hp               map[entity.ID]int
	under            map[entity.ID]lasting
	fates            map[entity.ID]d20.Fate
	says             string
}

// lasting is a condition, with the turns that it costs or covers; 0 is until it is ended.
type lasting struct {
	condition string
	rounds    int
}

type (
	hps        = map[entity.ID]int
	conditions = map[entity.ID]lasting
	fates      = map[entity.ID]d20.Fate
)

func everySpell() []spellCase {
	const cleric, druid, mage = "cleric", "druid", "magic-user"
	one, friend, both := []entity.ID{bo}, []entity.ID{cy}, []entity.ID{bo, di}
	const saves = "Bo: save against spells=13, Di: save against spells=14"
	return []spellCase{
		{spell: "Bless", class: cleric, level: 1, segments: 10, under: conditions{ann: {"blessed", 6}, cy: {"blessed", 6}},
			says: "+1 to hit, +5 morale"},
		{spell: "Curse", class: cleric, level: 1, segments: 10, under: conditions{bo: {"cursed", 6}, di: {"cursed", 6}},
			says: "-1 to hit, -5 morale"},
		{spell: "Command", class: cleric, level: 1, segments: 1, targets: one, under: conditions{bo: {"commanded", 1}}},
		{spell: "Command", class: cleric, level: 1, segments: 1, boIs: "6", targets: one, dice: "save against spells=20"},
		{spell: "Cure light wounds", class: cleric, level: 1, segments: 5, dice: "healing=5", rolls: "1d8", hp: hps{cy: 15}},
		{spell: "Cure light wounds", class: druid, level: 2, segments: 4, dice: "healing=5", rolls: "1d8", hp: hps{cy: 15}},
		{spell: "Protection from evil", class: cleric, level: 1, segments: 4, targets: friend, under: conditions{cy: {"warded", 36}},
			says: "+2 to saves, -2 to be hit"},
		{spell: "Sanctuary", class: cleric, level: 1, segments: 4, under: conditions{ann: {"sanctuary", 14}}},
		{spell: "Hold person", class: cleric, level: 2, segments: 5, targets: both, dice: saves,
			under: conditions{bo: {"held", 16}}, fates: fates{bo: d20.Helpless}},
		{spell: "Hold person", class: cleric, level: 2, segments: 5, targets: one, dice: "save=15",
			under: conditions{bo: {"held", 16}}, fates: fates{bo: d20.Helpless}, says: "15 - 2 for 1 target = 13, needing 14"},
		{spell: "Silence", class: cleric, level: 2, segments: 5, targets: both, under: conditions{bo: {"silenced", 24}, di: {"silenced", 24}}},
		{spell: "Silence", class: cleric, level: 2, segments: 5, targets: one, dice: "save against spells=14"},
		{spell: "Spiritual weapon", class: cleric, level: 2, segments: 5, targets: one, dice: "attack=15, damage=4", rolls: "1d6",
			hp: hps{bo: 36}, under: conditions{ann: {"spiritual-weapon", 12}}},
		{spell: "Prayer", class: cleric, level: 3, segments: 6, says: "-1 to hit, -1 damage, -1 to saves",
			under: conditions{ann: {"prayed-for", 12}, cy: {"prayed-for", 12}, bo: {"prayed-against", 12}, di: {"prayed-against", 12}}},
		{spell: "Dispel magic", class: cleric, level: 3, segments: 6, targets: one},
		{spell: "Dispel magic", class: mage, level: 3, segments: 3, targets: one},
		{spell: "Cure serious wounds", class: cleric, level: 4, segments: 7, dice: "healing=9", rolls: "2d8+1", hp: hps{cy: 20}},
		{spell: "Cure serious wounds", class: druid, level: 4, segments: 6, dice: "healing=9", rolls: "2d8+1", hp: hps{cy: 20}},
		{spell: "Cure critical wounds", class: cleric, level: 5, segments: 8, dice: "healing=9", rolls: "3d8+3", hp: hps{cy: 22}},
		{spell: "Cure critical wounds", class: druid, level: 6, segments: 8, dice: "healing=9", rolls: "3d8+3", hp: hps{cy: 22}},
		{spell: "Flame strike", class: cleric, level: 5, segments: 8, dice: "damage=25, " + saves, rolls: "6d8", hp: hps{bo: 15, di: 28}},
		{spell: "Heal", class: cleric, level: 6, segments: 10, dice: "healing=3", rolls: "1d4", hp: hps{cy: 37}},
		{spell: "Entangle", class: druid, level: 1, segments: 3, dice: saves, under: conditions{bo: {"entangled", 10}, di: {"hampered", 10}}},
		{spell: "Faerie fire", class: druid, level: 1, segments: 3, under: conditions{bo: {"outlined", 48}, di: {"outlined", 48}},
			says: "+2 to be hit"},
		{spell: "Barkskin", class: druid, level: 2, segments: 3, targets: friend, under: conditions{cy: {"barkskin", 16}},
			says: "AC better by 1, +1 to saves"},
		{spell: "Call lightning", class: druid, level: 3, segments: 100, dice: "damage=30, " + saves, rolls: "14d8", southSeas: "10d8",
			hp: hps{bo: 10, di: 25}, under: conditions{ann: {"calling-lightning", 120}}},
		{spell: "Colour spray", class: "illusionist", level: 1, segments: 1, boIs: "1", dice: "how many=1, rounds=5", rolls: "2d4",
			under: conditions{bo: {"unconscious", 5}}, fates: fates{bo: d20.Helpless}},
		{spell: "Colour spray", class: "illusionist", level: 1, segments: 1, boIs: "14", targets: one, dice: "how many=1, save=1, rounds=3",
			rolls: "1d4", under: conditions{bo: {"blind", 3}}},
		{spell: "Colour spray", class: "illusionist", level: 1, segments: 1, boIs: "15", targets: one, dice: "how many=6, save=1",
			rolls: "1d6", under: conditions{bo: {"stunned", 1}}},
		{spell: "Burning hands", class: mage, level: 1, segments: 1, hp: hps{bo: 28, di: 28}},
		{spell: "Charm person", class: mage, level: 1, segments: 1, targets: one, dice: "save against spells=13",
			under: conditions{bo: {"charmed", 0}}, fates: fates{bo: d20.Charmed}},
		{spell: "Magic missile", class: mage, level: 1, segments: 1, targets: one, dice: "damage=10", rolls: "6d4+6", southSeas: "5d4+5"},
		{spell: "Shield", class: mage, level: 1, segments: 1, under: conditions{ann: {"shielded", 60}}},
		{spell: "Shocking grasp", class: mage, level: 1, segments: 1, targets: one, dice: "attack=15, damage=3", rolls: "1d8+12",
			hp: hps{bo: 25}},
		{spell: "Shocking grasp", class: mage, level: 1, segments: 1, targets: one, dice: "attack=1", under: conditions{ann: {"charged", 0}}},
		{spell: "Sleep", class: mage, level: 1, segments: 1, boIs: "1", targets: both, dice: "how many=4", rolls: "4d4",
			under: conditions{bo: {"asleep", 60}}, fates: fates{bo: d20.Helpless}, says: "Unaffected: Di."},
		{spell: "Sleep", class: mage, level: 1, segments: 1, boIs: "1+1", dice: "how many=2", rolls: "2d4",
			under: conditions{bo: {"asleep", 60}}, fates: fates{bo: d20.Helpless}},
		{spell: "Sleep", class: mage, level: 1, segments: 1, boIs: "4+1", dice: "how many=1", rolls: "1d2-1"},
		{spell: "Invisibility", class: mage, level: 2, segments: 2, targets: friend, under: conditions{cy: {"invisible", 0}}},
		{spell: "Mirror image", class: mage, level: 2, segments: 2, dice: "images=3", rolls: "1d4", under: conditions{ann: {"images", 24}},
			says: "3 of them"},
		{spell: "Stinking cloud", class: mage, level: 2, segments: 2, dice: "save against poison=10 11, rounds=3", rolls: "1d4+1",
			under: conditions{bo: {"stunned", 4}, di: {"stunned", 1}, ann: {"stinking-cloud", 12}}},
		{spell: "Web", class: mage, level: 2, segments: 2, dice: "save against spells=15 16", under: conditions{bo: {"webbed", 240}}},
		{spell: "Fireball", class: mage, level: 3, segments: 3, dice: "damage=31, " + saves, rolls: "12d6", southSeas: "10d6",
			hp: hps{bo: 9, di: 25}, says: "Ann casts Fireball. 31 damage to Bo. 15 damage to Di."},
		{spell: "Lightning bolt", class: mage, level: 3, segments: 3, dice: "damage=31, " + saves, rolls: "12d6", southSeas: "10d6",
			hp: hps{bo: 9, di: 25}},
		{spell: "Haste", class: mage, level: 3, segments: 3, under: conditions{ann: {"hasted", 15}, cy: {"hasted", 15}}, says: "ages 2 years"},
		{spell: "Slow", class: mage, level: 3, segments: 3, under: conditions{bo: {"slowed", 15}, di: {"slowed", 15}}},
		{spell: "Hold person (magic-user)", class: mage, level: 3, segments: 3, dice: "save against spells=14 15",
			under: conditions{bo: {"held", 24}}, fates: fates{bo: d20.Helpless}},
		{spell: "Fear", class: mage, level: 4, segments: 4, dice: saves + ", drop=35", fates: fates{bo: d20.Fled},
			says: "35 against 35%, made.\nThe long sword of Bo is dropped.\nBo flees.\nBo keeps away for 12 rounds."},
		{spell: "Ice storm", class: mage, level: 4, segments: 4, dice: "damage=17", rolls: "3d10", hp: hps{bo: 23, di: 23}},
		{spell: "Ice storm (sleet)", class: mage, level: 4, segments: 4, targets: one, dice: "fall=51", says: "at half speed",
			under: conditions{bo: {"blind", 1}}},
		{spell: "Cloudkill", class: mage, level: 5, segments: 5, boIs: "4", dice: "Di: save against poison=15", fates: fates{bo: d20.Dead},
			under: conditions{ann: {"cloudkill", 12}}, says: "15 - 4 for the spell = 11, needing 11, made"},
		{spell: "Cloudkill", class: mage, level: 5, segments: 5, boIs: "6", targets: one, dice: "save against poison=2",
			fates: fates{bo: d20.Dead}, under: conditions{ann: {"cloudkill", 12}}},
		{spell: "Cloudkill", class: mage, level: 5, segments: 5, boIs: "6+1", targets: one, under: conditions{ann: {"cloudkill", 12}}},
		{spell: "Cone of cold", class: mage, level: 5, segments: 5, targets: one, dice: "damage=20, save against spells=14",
			rolls: "12d4+12", southSeas: "10d4+10"},
		{spell: "Hold monster", class: mage, level: 5, segments: 5, targets: one, dice: "save against spells=16",
			under: conditions{bo: {"held", 12}}, fates: fates{bo: d20.Helpless}},
	}
}

// southSeasHP and osricHP are Bo's hit points where a South Seas cap changes what is added to the dice.
var (
	osricHP     = map[string]int{"Magic missile": 24, "Cone of cold": 24}
	southSeasHP = map[string]int{"Magic missile": 25, "Cone of cold": 25}
)

func TestEverySpellDoesWhatItsFiguresSayInBothGames(t *testing.T) {
	untried := map[string]bool{}
	for _, spell := range standard().Magic.Spells {
		untried[spell.Name] = true
	}
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee} {
		for _, c := range everySpell() {
			delete(untried, c.spell)
			t.Run(fmt.Sprint(game, " ", c.spell), func(t *testing.T) { c.try(t, game) })
		}
	}
	must.Equal(t, "the spells that no case casts", len(untried), 0)
}

func (c spellCase) try(t *testing.T, game combat.Game) {
	m := withCaster(t, game, c.class, 12)
	if c.boIs != "" {
		m.monster(bo, c.boIs)
	}
	m.annLeads()
	known := m.choice(cast(c.spell)).Spell
	must.Equal(t, "its level and segments", [2]int{known.Slot.Level, known.Segments}, [2]int{c.level, c.segments})
	round, acted := m.castWhileAllWait(cast(c.spell, c.targets...), c.dice)

	rolls, boHP := c.rolls, osricHP[c.spell]
	if m.Setup.SouthSeas {
		rolls, boHP = cmp.Or(c.southSeas, c.rolls), southSeasHP[c.spell]
	}
	if rolls != "" {
		m.logged(", " + rolls + ")")
	}
	m.logged(c.says)
	must.Equal(t, "the slots spent", m.Fighter(ann).SlotsSpent, []roster.Slot{{List: c.class, Level: c.level}})
	for id, unhurt := range (hps{ann: 40, bo: cmp.Or(boHP, 40), cy: 10, di: 40}) {
		f := m.Fighter(id)
		m.hp(id, cmp.Or(c.hp[id], unhurt))
		m.meets(id, c.fates[id])
		want, affected := c.under[id]
		if !affected {
			must.Equal(t, "the conditions of "+f.Name, len(f.Conditions), 0)
			continue
		}
		if want.condition == rules.Stunned {
			want.condition = m.Rules.Stun(false)
		}
		last := round + want.rounds - 1
		// By OSRIC her foes act in segment 6, and nothing that comes in their own segment stops them.
		actsWithIt := game == combat.OSRIC && c.segments == 6
		if id != ann && known.Hostile() && (slices.Contains(acted, id) || actsWithIt) {
			last++
		}
		if want.rounds == 0 {
			m.under(id, want.condition, true)
			continue
		}
		// The log is read, since the round may have come to its end, and with it a condition of one round.
		line := fmt.Sprintf(`(?i)\n%s: %s \(.*through round %d\)`, f.Name, m.Rules.D20.Condition(want.condition).Name, last)
		must.Hold(t, m.log+" matches "+line, regexp.MustCompile(line).MatchString(m.log))
	}
}

func TestASpellTakesEffectInItsLastSegmentUnlessAWoundSpoilsIt(t *testing.T) {
	begun := func() *testMelee {
		m := withCaster(t, combat.OSRIC, "magic-user", 5)
		m.round("initiative=4 3")
		m.order(ann, cast("fireball"), "")
		m.logged("Ann begins to cast Fireball.", "takes effect on 5.")
		m.pass(cy)
		return m
	}
	m := begun()
	m.order(bo, at(ann), "attack=1")
	m.do(di, melee.Pass, "damage=20, save=1 1")
	m.hp(bo, 20)

	m = begun()
	m.order(bo, at(ann), "attack=15, damage=1")
	m.logged("Bo hits Ann for 1. The spell of Ann is spoiled.")
	m.pass(di)
	m.hp(bo, 40)
	must.Equal(t, "the slots left", m.Fighter(ann).Craft.SlotsLeft(), []int{4, 2, 0})
}

func TestACasterHasNoDexterityAndALongSpellRunsIntoTheNextRound(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "cleric", 1)
	m.sheet(ann).Dex = 18
	m.round("initiative=6 4")
	must.Equal(t, "her AC", m.AC(m.Fighter(ann)).Total(), 6)
	m.order(ann, cast("bless"), "")
	must.Equal(t, "her AC while casting", m.AC(m.Fighter(ann)).Total(), 10)
	m.pass(cy, bo, di)
	// Begun in segment 4, it takes effect in segment 13: the third of round 2.
	m.round("initiative=6 2")
	m.needs(attack, 6)
	m.pass(cy)
	m.under(cy, "blessed", true)
	m.turnOf(ann)
	must.Equal(t, "her segment", m.State.Queue[0].Segment, 4)
}

func TestASpellBegunBySurpriseCountsThoseSegments(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 3)
	m.Setup.Surprise = melee.SecondSurprised
	m.round("surprise=2")
	m.order(ann, cast("web"), "")
	m.do(cy, melee.Pass, "save=1 1")
	m.under(bo, "webbed", true)
	m.turnOf(cy)
}

func TestASpellWithNoSlotSaysSoAndCanBeOverruled(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 1)
	m.sheet(ann).Arms.SlotsSpent = []roster.Slot{{List: "magic-user", Level: 1}}
	m.annLeads()
	m.barred(cast("Magic missile"), "No magic-user slot of level 1 is left")
	must.Hold(t, "it can be overruled", m.choice(cast("Magic missile")).Overrulable)
	_, err := m.GiveOrder(cast("fireball"))
	d20test.Refused(t, err, "does not have the spell Fireball")
	_, err = m.GiveOrder(cast("firebal"))
	must.Fail(t, err, entity.ErrUnknownName)
	o := cast("magic missile", bo)
	o.Overruled = true
	m.order(ann, o, "damage=3")
	m.logged("The GM overrules this: No magic-user slot")
	m.hp(bo, 36)
	must.Equal(t, "the slots spent", len(m.Fighter(ann).SlotsSpent), 0)
}

func TestASpellIsRefusedTargetsThatItCannotHave(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 3).annLeads()
	for why, o := range map[string]melee.Order{
		"at most 2": cast("magic missile", bo, di, cy), "only on its caster": cast("shield", cy), "named twice": cast("web", bo, bo),
		"not in The melee": cast("web", 9), "aimed at a foe": cast("shocking grasp", cy), "nobody likely": cast("sleep"),
		"only a spell": {Move: melee.Attack, Targets: []entity.ID{bo}},
	} {
		_, err := m.GiveOrder(o)
		d20test.Refused(t, err, why)
	}
	m.order(ann, cast("magic missile", bo, di), "damage to Bo=1, damage to Di=4")
	m.hp(bo, 38)
	m.hp(di, 35)
}

func TestTheUndeadElvesAndTheImmuneShrugSpellsOff(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 5)
	m.monster(bo, "1", rules.Undead)
	m.monster(di, "1", rules.Elf)
	m.sheet(bo).Arms.Immunities = []rules.SpellKind{rules.Fire}
	m.annLeads()
	m.order(ann, cast("sleep", bo, di), "how many=9, resistance=90")
	m.logged("Bo is undead, and is unaffected.", "Unaffected: Bo and Di.")
	m.pass(cy, bo, di)
	m.annLeads()
	m.order(ann, cast("burning hands", bo, di), "")
	m.hp(bo, 40)
	m.hp(di, 35)
}

func TestCureSeriousWoundsStopsADeathMoveAndCureLightWoundsDoesNot(t *testing.T) {
	for spell, want := range map[string]d20.Fate{"cure light wounds": d20.Dying, "cure serious wounds": ""} {
		m := withCaster(t, combat.SouthSeasMelee, "cleric", 7).annLeads()
		victim := m.Fighter(cy)
		victim.Fate = d20.Dying
		victim.Countdown = &d20.Countdown{Left: 4, Unit: d20.InRounds}
		m.castWhileAllWait(cast(spell), "healing=4")
		m.meets(cy, want)
		must.Equal(t, "the countdown is stopped", m.Fighter(cy).Countdown == nil, want == "")
	}
}

// enchanted is an OSRIC melee at Bo's turn in round 1, with a spell's condition on Ann.
func enchanted(t *testing.T, condition string, stacks int, prepare func(*testMelee)) *testMelee {
	t.Helper()
	m := withCaster(t, combat.OSRIC, "magic-user", 5)
	prepare(m)
	m.round(boFirst)
	m.Fighter(ann).Conditions = []d20.Condition{{ID: condition, Stacks: stacks, Spell: "Haste", CasterLevel: 7}}
	return m
}

func TestWardsChangeWhatAnAttackOnTheirBearerNeeds(t *testing.T) {
	asItIs := func(*testMelee) {}
	evil := func(m *testMelee) { m.sheet(bo).Kind = roster.NPC }
	archer := func(m *testMelee) { arm(m.sheet(bo), "short bow") }
	for _, c := range []struct {
		condition string
		prepare   func(*testMelee)
		needs     int
	}{
		{"warded", asItIs, 6}, {"warded", evil, 8}, {"shielded", asItIs, 12}, {"shielded", archer, 13},
		{"invisible", asItIs, 10}, {"outlined", asItIs, 4}, {"barkskin", asItIs, 7},
	} {
		enchanted(t, c.condition, 1, c.prepare).needs(at(ann), c.needs)
	}
}

func TestAMirrorImageTakesAHitAndASanctuaryTurnsAnAttackerAside(t *testing.T) {
	m := enchanted(t, "images", 2, func(*testMelee) {})
	m.order(bo, at(ann), "attack=19, which=3")
	m.order(di, at(ann), "attack=19, which=1, damage=4")
	m.logged("1d3", "Bo hits an image of Ann, and it vanishes.", "1d2", "Di hits Ann for 4.")

	m = enchanted(t, "sanctuary", 1, func(*testMelee) {})
	m.order(bo, at(ann), "save against spells=13")
	m.barred(at(ann), "must pick someone else")
	must.Equal(t, "his next target", m.LikeliestTarget().ID, cy)
	m.do(bo, melee.Attack, "attack=1")
	m.order(di, at(ann), "save against spells=14, attack=1")
	m.order(ann, cast("burning hands", bo), "")
	m.under(ann, "sanctuary", false)
}

func TestHasteDoublesAttacksAndSlowCancelsItOrHalvesThem(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 7).annLeads()
	m.Fighter(cy).Conditions = []d20.Condition{{ID: "hasted", Stacks: 1}}
	m.Fighter(di).Conditions = []d20.Condition{{ID: "hasted", Stacks: 1}}
	m.order(ann, cast("slow"), "")
	m.do(cy, melee.Attack, "attack=1")
	m.do(cy, melee.Attack, "attack=1")
	m.barred(attack, "No attack is left")
	m.pass(bo)
	must.Equal(t, "Di's conditions", len(m.Fighter(di).Conditions), 0)
}

func TestDispellingGoesByTheCastersLevelsAndSpoilsASpell(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 5).annLeads()
	m.Fighter(bo).Conditions = []d20.Condition{
		{ID: "hasted", Stacks: 1, Spell: "Haste", CasterLevel: 7}, {ID: "blessed", Stacks: 1, Spell: "Bless", CasterLevel: 3},
	}
	m.Fighter(di).Underway = &d20.Underway{Spell: "Bless", SegmentsLeft: 5}
	m.castWhileAllWait(cast("dispel magic"), "dispelling hasted=47, dispelling blessed=60")
	m.logged("47 against 46%, failed", "60 against 60%, made", "The spell of Di is spoiled.")
	m.under(bo, "hasted", true)
	m.under(bo, "blessed", false)
}

func TestUndeadAreTurnedOrDestroyedByTheTable(t *testing.T) {
	for _, c := range []struct {
		class        string
		level        int
		first, other string
		dice, rolls  string
		bo, di       d20.Fate
	}{
		{"cleric", 1, "Skeleton", "Zombie", "turning=9", "1d20", "", ""},
		{"cleric", 1, "Skeleton", "Zombie", "turning=12, how many=7, rounds=3", "2d6", d20.Fled, ""},
		{"paladin", 3, "Zombie", "Skeleton", "turning=10, how many=7, rounds=3", "3d4", "", d20.Fled},
		{"cleric", 6, "Wight", "Skeleton", "turning=3, how many=2", "2d6", "", d20.Dead},
		{"cleric", 8, "Skeleton", "Lich", "turning=18, how many=1", "1d6+6", d20.Dead, ""},
		{"cleric", 4, "Zombie", "Lich", "how many=2, rounds=3", "2d6", d20.Fled, ""},
	} {
		m := withCaster(t, combat.OSRIC, c.class, c.level)
		m.monster(bo, "1", rules.Undead)
		m.monster(di, "1", rules.Undead)
		m.sheet(bo).Name, m.sheet(di).Name = c.first, c.other
		m.annLeads()
		m.do(ann, melee.TurnUndead, c.dice)
		m.logged(c.rolls)
		m.meets(bo, c.bo)
		m.meets(di, c.di)
	}
}

func TestTheTurnedComeBackAndNobodyTurnsTwiceUnlessOverruled(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "cleric", 4)
	m.monster(bo, "1", rules.Undead)
	m.monster(di, "12", rules.Undead)
	m.annLeads()
	m.do(ann, melee.TurnUndead, "how many=2, rounds=3")
	for range 3 {
		m.pass(cy, di)
		m.meets(bo, d20.Fled)
		m.annLeads()
		m.barred(melee.Order{Move: melee.TurnUndead}, "tried once")
		m.pass(ann)
	}
	m.pass(cy, di)
	m.meets(bo, "")
}

func TestMustersCastersChooseTheirSpellsAndKeepThemFromTheirFriends(t *testing.T) {
	wizard := func() *testMelee {
		m := withCaster(t, combat.OSRIC, "magic-user", 5)
		m.Setup.Entrants[0].Auto = true
		m.sheet(ann).Arms.Spells = []string{"fireball", "magic missile", "invisibility"}
		return m
	}
	m := wizard().annLeads()
	must.Equal(t, "her spell", *m.Fighter(ann).Underway, d20.Underway{Spell: "Fireball", CasterLevel: 5, Targets: []entity.ID{bo, di}})

	m = wizard()
	m.round(boFirst)
	m.order(bo, at(cy), "attack=1")
	m.order(di, at(cy), "attack=1, damage=6")
	m.logged("Ann casts Magic missile.")

	m = withCaster(t, combat.OSRIC, "cleric", 1)
	m.Setup.Entrants[0].Auto = true
	m.annLeads()
	must.Equal(t, "her spell", *m.Fighter(ann).Underway, d20.Underway{Spell: "Cure light wounds", CasterLevel: 1, Targets: []entity.ID{cy}})
}

const ownSpell = `
[[spells.conditions]]
name = "Frostbitten"
ends = "rounds"
to_hit = -2

[[spells.spells]]
name = "Rime"
lists = [{ list = "magic-user", level = 1, segments = 1 }]
aim = "area"
steps = [
  { do = "check", against = "breath" },
  { do = "damage", dice = "1d4", each_level = "1", halved = true },
  { do = "condition", condition = "frostbitten", dice = "2" },
]`

func TestASpellOfTheGMsOwnIsCastLikeAnyOther(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "magic-user", 3).withHouseRules(ownSpell).annLeads()
	m.order(ann, cast("rime"), "damage=3, save against breath=1 20")
	m.hp(bo, 34)
	m.hp(di, 37)
	m.pass(cy)
	m.needs(attack, 8)
}
