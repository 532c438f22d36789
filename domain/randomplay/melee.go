package randomplay

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
)

func (g gm) openMelee() *melee.Melee {
	return latest(g.Campaign().Melees.Loaded().All(), func(f *melee.Melee) bool { return f.Stage != melee.Applied })
}

// arrangeMelee sets up two against one, or one against one, by the rules of either game.
func (g gm) arrangeMelee() error {
	first, second, err := pickTwo(g, g.fitCharacters())
	if err != nil {
		return g.revive(g.anyone())
	}
	side := []entity.ID{first.ID}
	if third := pickID(g, g.fitCharacters()); third != first.ID && third != second.ID {
		side = append(side, third)
	}
	var id entity.ID
	return g.inOneStep(
		g.addFight(&id, pick(g, []combat.Game{combat.OSRIC, combat.SouthSeasMelee}), "The brawl of "),
		g.teachSomething(first),
		g.nowAndThen(g.outfit(second)),
		func() error { return g.EnterMelee(id, 0, side...) },
		func() error { return g.EnterMelee(id, 1, second.ID) },
		func() error { return g.EditMeleeSetup(id, g.setScene) },
		func() error {
			if g.oneIn(2) {
				return nil
			}
			return g.enterFoes(id)
		})
}

// enterFoes brings in one or two of any kind of creature.
func (g gm) enterFoes(id entity.ID) error {
	line := "1d2 " + pick(g, g.Bestiary().All()).Name
	return g.EnterTypedFoes(id, 1, pick(g, []string{line, line, "2 Ghouls: AC 6; HD 2; D 1-3/1-3/1-6; SA paralysis"}))
}

// setScene chooses the terms, the ground and the rest for a South Seas melee.
func (g gm) setScene(s *melee.Setup) {
	if !s.SouthSeas {
		return
	}
	if len(s.Entrants) > 0 {
		tweak(g, &s.Entrants[g.IntN(len(s.Entrants))].Manner)
	}
	tweak(g, &s.Scene)
	s.Secret = s.Secret && !s.Public
	s.Terms = pick(g, d20.AllTerms())
	s.Ground = pick(g, append(d20.Grounds(), d20.Open, d20.Open))
	s.SharedDice = g.oneIn(2)
	// Muster's own fighters use few of the moves, so most are given their orders.
	for i := range s.Entrants {
		s.Entrants[i].Auto = g.oneIn(4)
	}
}

func (g gm) advanceMelee() error {
	switch f := g.openMelee(); {
	case f == nil:
		return g.arrangeMelee()
	case f.Pending != nil:
		return g.answerFight(f.ID, f.Pending)
	case f.Stage == melee.Planning:
		return g.beginOrRemove(f.ID)
	case f.Stage == melee.Over:
		return g.ApplyFight(f.ID)
	case f.Stage == melee.Ready:
		return g.StartMeleeRound(f.ID)
	case g.oneIn(3):
		return g.PlayOutRound(f.ID)
	case g.oneIn(2):
		return g.attack(f)
	default:
		return g.giveAnyOrder(f)
	}
}

// attack orders a plain attack. In the South Seas it may be a called shot, or name a pass.
func (g gm) attack(f *melee.Melee) error {
	o := melee.Order{Move: melee.Attack, Target: g.pickFighter(f.Targets())}
	if f.Setup.SouthSeas && g.oneIn(3) {
		o.Called = pick(g, f.Rules.Locations).ID
	}
	if f.Setup.SouthSeas && g.oneIn(3) {
		o.Pass = pick(g, f.Passes(o)).Name
	}
	return g.GiveMeleeOrder(f.ID, o)
}

// giveAnyOrder orders one of the moves that the melee lists, and now and then one that is barred.
func (g gm) giveAnyOrder(f *melee.Melee) error {
	o := tweaked(g, melee.Order{Target: g.pickFighter(f.Targets()), Near: []entity.ID{g.pickFighter(f.Targets())}})
	o.Details = g.stuntDetails()
	choice := pick(g, slices.DeleteFunc(f.Choices(o), func(c melee.Choice) bool { return c.Bar != "" && !g.oneIn(8) }))
	o.Move = choice.Move
	o.Item = choice.Item
	if o.Move == melee.Cast && g.oneIn(3) {
		o.Targets = []entity.ID{g.pickFighter(f.On(melee.Side(g.IntN(2))))}
	}
	return g.GiveMeleeOrder(f.ID, o)
}

// castAnySpell has the actor cast a spell, whether or not it is theirs.
func (g gm) castAnySpell(f *melee.Melee) error {
	o := melee.Order{Move: melee.Cast, Item: pick(g, f.Rules.Magic.Spells).Name, Overruled: true}
	o.Thrown = g.oneIn(3)
	return g.GiveMeleeOrder(f.ID, o)
}

func (g gm) pickFighter(among []*melee.Combatant) entity.ID {
	if c := pick(g, among); c != nil {
		return c.ID
	}
	return 0
}

func (g gm) meleeMoves() []move {
	moves := g.pastFightMoves(pickID(g, g.Campaign().Melees.All()), "The scuffle of ")
	f := g.openMelee()
	if f == nil {
		return moves
	}
	if !f.Running() {
		return append(moves, func() error {
			return g.EditMeleeSetup(f.ID, func(s *melee.Setup) { s.Surprise = pick(g, melee.Surprises()) })
		}, func() error { return g.EditMeleeSetup(f.ID, g.setScene) },
			func() error { return g.NameSide(f.ID, 1, "The men of "+g.randomName()) },
			func() error { return g.PitPartyAgainst(f.ID, "3 skeletons") },
			func() error { return g.SetRank(f.ID, true, pick(g, f.Setup.Entrants).Character) },
			func() error {
				return g.EditFoes(f.ID, []entity.ID{pick(g, f.Setup.Foes).ID}, infallible(func(c *roster.Character) {
					c.SetMaxHP(1 + g.IntN(20))
					tweak(g, &c.Arms.AsFoe)
				}))
			})
	}
	id := f.ID
	who := g.pickFighter(f.On(melee.Side(g.IntN(2))))
	takeToPlot := func() error { return g.TakeToPlot(id) }
	switch {
	case f.Stage == melee.Over && !g.oneIn(3):
		return g.aftermathMoves(id, who)
	case f.HandoverRefusal() == nil && !g.oneIn(3):
		return []move{takeToPlot}
	}
	others := pick(g, [][]entity.ID{nil, {g.pickFighter(f.On(1))}})
	call := melee.MoraleCall{Side: melee.Side(g.IntN(2)), Bonus: g.IntN(3), Result: pick(g, []melee.MoraleResult{"", "", melee.GiveWay})}
	playOut := func() error { return g.PlayOutFight(id) }
	order := func() error { return g.giveAnyOrder(f) }
	return append(moves, playOut, playOut, playOut, order, order, order, takeToPlot,
		func() error { return g.stealPass(id) },
		func() error { return g.SetHabits(id, who, tweaked(g, melee.Habits{})) },
		func() error { return g.SetRank(id, g.oneIn(2), who) },
		func() error { return g.ChooseActor(id, g.pickFighter(f.OtherActors())) },
		func() error { return g.OverruleFighter(id, who, g.randomRuling(), "a spell") },
		func() error {
			return g.ApplyHazard(id, melee.Hazard{Kind: pick(g, melee.HazardKinds()), Who: who, Others: others, Figure: 10})
		},
		func() error { return g.EnterMelee(id, 1, g.anyone()) },
		func() error { return g.enterFoes(id) },
		func() error { return g.CheckMorale(id, call) },
		func() error { return g.SetLeader(id, who, g.oneIn(2)) },
		func() error { return g.changeDie(id) },
		func() error { return g.addEffect(id, who) },
		func() error { return g.castAnySpell(f) },
		func() error { return g.QuitFight(id, who, d20.Yielded) },
		func() error { return g.PartFight(id, "the roof falls in") },
	)
}

// GreatMelee begins an OSRIC melee of 6 against 20, all of whom belong to it.
func GreatMelee(d *desk.Desk) (id entity.ID, err error) {
	err = newGM(d, 1, 1).inOneStep(
		func() (err error) {
			id, err = d.AddFight(combat.OSRIC, d.Campaign().FightNames().Unique("The great melee"))
			return err
		},
		func() error { return d.EnterTypedFoes(id, 0, "6 level 5 fighters in plate with long swords") },
		func() error { return d.EnterTypedFoes(id, 1, "16 orcs and 4 gnolls") },
		func() error { return d.BeginFight(id) })
	return id, err
}
