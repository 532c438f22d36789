package randomplay

import (
	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// addFight is the move that adds a fight under a made-up name, and notes its id.
func (g gm) addFight(id *entity.ID, game combat.Game, title string) move {
	return func() (err error) {
		*id, err = g.AddFight(game, g.Campaign().FightNames().Unique(title+g.randomName()))
		return err
	}
}

// beginOrRemove begins a fight, or deletes it if it cannot begin.
func (g gm) beginOrRemove(id entity.ID) error {
	if g.BeginFight(id) != nil {
		return g.RemoveFight(id)
	}
	return nil
}

// answerFight answers some of a fight's open questions, or now and then leaves them all to Muster.
func (g gm) answerFight(id entity.ID, pending *ask.Pending) error {
	if g.oneIn(4) {
		return g.AnswerFightAndRollRest(id, nil)
	}
	return g.AnswerFight(id, g.reply(pending.Open))
}

// pastFightMoves are the moves that suit a fight at any stage.
func (g gm) pastFightMoves(id entity.ID, title string) []move {
	return []move{
		func() error { return g.RemoveFight(id) },
		func() error { return g.EndNow(id) },
		func() error { return g.StopFight(id) },
		func() error { return g.RenameFight(id, title+g.randomName()) },
		func() error { return g.KeepFoe(id, pick(g, g.Campaign().Belongings(id).Foes).ID) },
		func() error { return g.seeToSpoils(id) },
	}
}

// seeToSpoils changes, forgoes or shares a fight's spoils.
func (g gm) seeToSpoils(id entity.ID) error {
	spoils, err := g.SpoilsOf(id)
	switch {
	case err != nil || g.oneIn(4):
		return g.SetTreasure(id, "120 gp, 35 sp and a dagger +1")
	case g.oneIn(4):
		return g.SetBounty(id, pick(g, spoils.Bounties).Key, new(g.IntN(500)))
	case g.oneIn(5):
		return g.SettleSpoils(id)
	}
	_, err = g.ShareSpoils(id, spoils)
	return err
}

// aftermathMoves are the moves that suit a duel or a melee that is decided.
func (g gm) aftermathMoves(id, who entity.ID) []move {
	slay := func() error { return g.Slay(id, who) }
	return []move{
		slay, slay,
		func() error { return g.TakePrisoner(id, who) },
		func() error { return g.seeToSpoils(id) },
		func() error { return g.SpareDying(id, who, g.oneIn(2)) },
		func() error { return g.stealPass(id) },
	}
}

// stealPass has an onlooker try to steal a pass that has been made.
func (g gm) stealPass(id entity.ID) error {
	use := pick(g, g.PassesSeen(id))
	return g.StealPass(id, use, pick(g, g.Witnesses(id, use)).Character)
}

// teachSomething is the move that gives a fighter a pass or, if a monk, a technique, so that all of them come into play.
func (g gm) teachSomething(c *roster.Character) move {
	return func() error {
		subject := pick(g, g.Rules().Fencing.Passes).Name
		if c.Class == "kung-fu-monk" {
			subject = pick(g, g.Rules().KungFu.Techniques).Name
		}
		// Whoever cannot learn it fights without.
		_ = g.Learn(school.Request{Act: school.RecordKnown, Character: c.ID, Subject: subject, Overrule: new("as agreed")})
		return nil
	}
}

func (g gm) stuntDetails() d20.StuntDetails {
	damage := pick(g, []dice.Expr{{}, {Count: 2, Sides: 6}})
	return tweaked(g, d20.StuntDetails{Item: pick(g, g.Rules().Duel.Improvised).Name, Damage: damage})
}

// changeDie has one of a fight's last dice show 1, or rolled again.
func (g gm) changeDie(id entity.ID) error {
	die := pick(g, g.LastRecording(id).Tape.Dice())
	return g.ChangeFightDice(id, ask.Replies{die.Key: pick(g, []string{"", "1"})}, "misread")
}

func (g gm) randomRuling() d20.Ruling {
	return tweaked(g, d20.Ruling{HP: 1 + g.IntN(10), Add: pick(g, g.Rules().Duel.D20.Conditions).ID, Rounds: 1})
}

func (g gm) addEffect(id, who entity.ID) error {
	return g.AddEffect(id, tweaked(g, d20.OwnEffect{Label: "The blessing of " + g.randomName()}), 1+g.IntN(3), who)
}
