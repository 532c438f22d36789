package randomplay

import (
	"cmp"
	"errors"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
)

// writeUpFoe sets up a melee against a foe whose sheet has everything filled in.
func (g gm) writeUpFoe() error {
	foe := roster.New("The masked captain", roster.NPC)
	foe.Str = 18
	foe.StrPercent = 50
	foe.DP = 4
	foe.MaxDP = 4
	foe.TypedTHAC0 = new(15)
	foe.Gear = []string{"A black mask"}
	foe.Gold = 40
	foe.TypedSaves[0] = new(10)
	foe.Hidden = true
	foe.Wounds = []roster.Wound{{Condition: "eye-lost", Stacks: 1}}
	foe.Arms.Weapon = "rapier"
	foe.Arms.OffHand = "dagger"
	foe.Arms.OffPlus = 1
	foe.Arms.OffSilver = true
	foe.Arms.Inscriptions.OffHand = roster.Inscription{Title: "Fang"}
	foe.Arms.Helm = true
	foe.Arms.Inscriptions.Helm = roster.Inscription{Note: "plumed"}
	guard := roster.New("His shield-bearer", roster.NPC)
	guard.Shield = true
	guard.Arms.Inscriptions.Shield = roster.Inscription{Title: "Oakheart"}
	var id entity.ID
	return runAll(
		g.addFight(&id, combat.OSRIC, "The unmasking of "),
		func() error { return g.EnterFoes(id, 1, &foe, &guard) },
		func() error {
			return g.EditFoes(id, []entity.ID{g.Campaign().Belongings(id).Foes[0].ID}, infallible(func(c *roster.Character) {
				c.Status = roster.Captive
				c.Ransom = 500
			}))
		},
		func() error { return g.RemoveFight(id) })
}

// tourney plays some turns of a melee in which a cloak is held, a shield blocks, and a slow spell waits for the table's dice.
func (g gm) tourney(game combat.Game) error {
	wishes := []melee.Order{
		{Move: melee.Cast, Item: "Bless", Circumstances: atTheTable},
		{Move: melee.Stunt, Item: string(d20.HoldCloak)}, {Move: melee.Stunt, Item: string(d20.TossCloak)},
		{Move: d20.ShieldBlock}, {Move: melee.ShieldPunch, Item: "extra"}, {Move: melee.Attack}, {Move: melee.Pass},
	}
	var id, fencer, knight, priest entity.ID
	err := runAll(
		g.addChampion(&fencer, cloakedFencer), g.addChampion(&knight, shieldBearer), g.addChampion(&priest, cleric),
		g.addFight(&id, game, "The tourney of "),
		func() error { return g.EnterMelee(id, 0, fencer, priest) },
		func() error { return g.EnterMelee(id, 1, knight) },
		func() error { return g.EditMeleeSetup(id, leaveOrdersToTheGM) },
		func() error { return g.SetRank(id, game == combat.OSRIC, priest) },
		func() error { return g.BeginFight(id) })
	for turn := 0; turn < 20 && err == nil; turn++ {
		switch m := g.openMelee(); {
		case m.Pending != nil:
			err = g.AnswerFightAndRollRest(id, nil)
		case m.Stage == melee.Ready:
			err = g.StartMeleeRound(id)
		case m.Stage != melee.Over:
			err = g.giveFirstAllowed(m, wishes)
		}
	}
	return errors.Join(err, g.EndNow(id))
}

func (g gm) giveFirstAllowed(m *melee.Melee, orders []melee.Order) (err error) {
	for _, o := range orders {
		if o.Move != melee.Cast && o.Move != melee.TurnUndead {
			o.Target = g.pickFighter(m.Targets())
		}
		err = g.GiveMeleeOrder(m.ID, o)
		if err == nil {
			break
		}
	}
	return err
}

// meetMonsters plays some rounds against creatures whose powers a melee plays.
func (g gm) meetMonsters() error {
	var id, knight entity.ID
	round := func() error { return g.PlayOutRound(id) }
	return runAll(
		g.addChampion(&knight, shieldBearer), g.addFight(&id, combat.OSRIC, "The crypt of "),
		func() error { return g.EnterMelee(id, 0, knight) },
		func() error { return g.EnterTypedFoes(id, 1, "a troll") },
		func() error { return g.BeginFight(id) }, round, round,
		func() error {
			return g.EnterTypedFoes(id, 1, "a ghoul, a wight, a large spider and a giant ant soldier")
		},
		func() error { return g.EndNow(id) })
}

// ordeal is some turns of one champion against some foes, with the same order at each.
type ordeal struct {
	game     combat.Game
	champion champion
	foes     string
	ground   d20.Ground
	order    melee.Order
	dice     ask.Mode
	// face is what every die thrown at the table shows, if it has that face.
	face string
}

var atTheTable = melee.Circumstances{Thrown: true}

var ordeals = []ordeal{
	{
		game: combat.OSRIC, champion: cleric, foes: "2 wights and an orc",
		order: melee.Order{Move: melee.TurnUndead, Circumstances: atTheTable}, face: "20",
	},
	{
		game: combat.SouthSeasMelee, champion: shieldBearer, foes: "an ogre", ground: d20.Rotten,
		order: melee.Order{Move: melee.Attack, WeakSpot: true, Circumstances: atTheTable}, face: "1",
	},
	{
		game: combat.OSRIC, champion: cleric, foes: "a zombie",
		order: melee.Order{Move: melee.Cast, Item: "Bless", Overruled: true}, dice: ask.AllThrown, face: "4",
	},
	{game: combat.OSRIC, champion: cleric, foes: "9 zombies", order: melee.Order{Move: melee.Cast, Item: "Sanctuary"}},
}

func (g gm) playOrdeals() error {
	for _, o := range ordeals {
		if err := g.playOrdeal(o); err != nil {
			return err
		}
	}
	return nil
}

func (g gm) playOrdeal(o ordeal) error {
	var id, who entity.ID
	err := runAll(
		g.addChampion(&who, o.champion), g.addFight(&id, o.game, "The ordeal of "),
		func() error { return g.EnterMelee(id, 0, who) },
		func() error { return g.EditMeleeSetup(id, leaveOrdersToTheGM) },
		func() error {
			return g.EditMeleeSetup(id, func(s *melee.Setup) { s.Ground = cmp.Or(o.ground, s.Ground) })
		},
		func() error { return g.EnterTypedFoes(id, 1, o.foes) },
		func() error { return g.SetDiceMode(cmp.Or(o.dice, ask.MusterRolls)) },
		func() error { return g.BeginFight(id) })
	for turn := 0; turn < 12 && err == nil; turn++ {
		switch m := g.openMelee(); {
		case m.Pending != nil:
			if g.AnswerFight(id, ask.Replies{m.Pending.Open[0].Key: o.face}) != nil {
				err = g.AnswerFightAndRollRest(id, nil)
			}
		case m.Stage == melee.Ready:
			err = g.StartMeleeRound(id)
		case m.Stage != melee.Over:
			err = g.giveFirstAllowed(m, []melee.Order{o.order, {Move: melee.Pass}})
		}
	}
	return errors.Join(err, g.EndNow(id), g.SetDiceMode(ask.MusterRolls))
}

// duelABandit takes a fight with one of its own foes to the plot.
func (g gm) duelABandit() error {
	var id, fencer entity.ID
	return runAll(
		g.addChampion(&fencer, cloakedFencer), g.addFight(&id, combat.SouthSeasMelee, "The meeting of "),
		func() error { return g.EnterMelee(id, 0, fencer) },
		func() error { return g.EnterTypedFoes(id, 1, "a bandit") },
		func() error { return g.BeginFight(id) },
		func() error { return g.TakeToPlot(id) },
		func() error { return g.EndNow(id) })
}

// rebuke throws a duel's dice at the table, every d20 showing 19, while a pass grants further attacks.
func (g gm) rebuke() error {
	var id, fencer, foe entity.ID
	err := runAll(
		g.addChampion(&fencer, cloakedFencer), g.addChampion(&foe, cloakedFencer), g.addFight(&id, combat.SouthSeas, "The rebuke of "),
		func() error { return g.ChooseDuelist(id, 0, fencer) },
		func() error { return g.ChooseDuelist(id, 1, foe) },
		func() error { return g.BeginFight(id) })
	for step := 0; step < 30 && err == nil && g.openDuel().Fighting(); step++ {
		switch d := g.openDuel(); {
		case d.Pending == nil:
			err = runAll(
				func() error { return g.Declare(id, 0, func(c *duel.Declaration) { c.Pass = cloakedFencer.knows[0] }) },
				func() error { return g.SetRoundThrownAtTable(id, true) },
				func() error { return g.PlayDuelRound(id, nil) })
		case g.AnswerFight(id, ask.Replies{d.Pending.Open[0].Key: "19"}) != nil:
			err = g.AnswerFight(id, g.reply(d.Pending.Open))
		}
	}
	return errors.Join(err, g.EndNow(id))
}
