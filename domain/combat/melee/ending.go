package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
)

// Quit has a fighter yield or flee.
func (m *Melee) Quit(id entity.ID, fate d20.Fate) error {
	c, err := m.fighterForRuling(id, m.Fighting())
	if err := entity.FirstError(err, d20.CheckWayOut(fate)); err != nil {
		return err
	}
	switch {
	case c.Fate != "":
		return d20.Forbid("%s is already out of the fight", c.Name)
	case fate == d20.Fled && m.Setup.Cornered:
		return d20.Forbid("there is no room to flee")
	case fate == d20.Fled && len(c.Holders) > 0:
		return d20.Forbid("%s is held, and cannot flee", c.Name)
	}
	c.Fate = fate
	m.logEvent(c.Event(d20.GaveUp).About(string(fate)))
	m.endBrokenHolds()
	m.endIfDecided()
	return nil
}

// Part ends the melee with no winner.
func (m *Melee) Part(why string) error {
	if err := m.interrupt(m.Fighting()); err != nil {
		return err
	}
	m.State.Outcome = Draw
	return m.logOverrule("The GM ends the fight.", nil, why)
}

var verdicts = map[Outcome]event.Kind{
	Ongoing: stillFighting, Draw: drawn, yielded: d20.MadeYield, fled: d20.PutToFlight, fallen: d20.Felled,
}

// losersFates are the ways of losing that a verdict tells apart: each with the verdict if all met it, and the event that lists who did.
var losersFates = []struct {
	fates     []d20.Fate
	all, some event.Kind
}{
	{[]d20.Fate{d20.Dead, d20.Dying, d20.Senseless, d20.Plunged}, d20.Felled, endedFelled},
	{[]d20.Fate{d20.Helpless, d20.Charmed, d20.Bound}, overcame, endedOvercome},
	{[]d20.Fate{d20.Fled}, d20.PutToFlight, endedFled},
	{[]d20.Fate{d20.Yielded}, d20.MadeYield, endedYielded},
}

// Verdict tells the GM in a few words how the melee stands.
func (m *Melee) Verdict() string { return m.entry(m.VerdictEvents()...).Text }

// VerdictEvents are how the melee stands, for anyone to know. The actors of the first are the winners, if there are any.
// If the losers' fates differ, one follows for each fate.
func (m *Melee) VerdictEvents() []event.Event {
	s := &m.State
	verdict := d20.GroupEvent(verdicts[s.Outcome], m.IDsOn(s.Winner), m.IDsOn(s.Winner.foe())).With(d20.Round, max(s.Round, 1)).Public()
	if s.Outcome == Ongoing || s.Outcome == Draw {
		return []event.Event{verdict}
	}
	var fates []event.Event
	for _, way := range losersFates {
		met := slices.DeleteFunc(m.IDsOn(s.Winner.foe()), func(id entity.ID) bool { return !slices.Contains(way.fates, m.Fighter(id).Fate) })
		if len(met) > 0 {
			verdict.Kind = way.all
			fates = append(fates, d20.GroupEvent(way.some, met, nil).Public())
		}
	}
	if len(fates) == 1 {
		return []event.Event{verdict}
	}
	verdict.Kind = beat
	return append([]event.Event{verdict}, fates...)
}

// mayGoOut reports whether a fighter is still in the fight, with no blow to strike at this very moment.
func (m *Melee) mayGoOut(c *Combatant) bool {
	strikesNow := slices.ContainsFunc(m.State.Queue, func(t Turn) bool { return t.Who == c.ID && t.Able && !c.Tally.Done })
	return c.Fate == "" && !strikesNow
}

// checkBreakingOff parts the two fighters of a battle's encounter that Muster plays out, once either is badly hurt.
func (a *action) checkBreakingOff() {
	if !a.drawAtLimit || !a.Setup.InPress || len(a.standing(0)) != 1 || len(a.standing(1)) != 1 {
		return
	}
	for _, c := range a.fightersWhere(a.mayGoOut) {
		if a.BreakOff(&c.Fighter) {
			a.State.Outcome = Draw
			return
		}
	}
}

// checkTerms takes out of a South Seas melee whoever has lost by its terms, and then any of Muster's fighters who loses heart.
// Whoever has a blow to strike at this very moment strikes it first.
func (a *action) checkTerms() {
	if !a.Rules.SouthSeas || a.State.Outcome != Ongoing {
		return
	}
	for i := range a.State.Fighters {
		if c := &a.State.Fighters[i]; a.Setup.LostByTerms(&c.Fighter) && a.mayGoOut(c) {
			a.Log("%s is out, by the terms.", c.Name)
			a.Yield(&c.Fighter)
		}
	}
	for i := range a.State.Fighters {
		c := &a.State.Fighters[i]
		if (c.Auto || a.drawAtLimit) && a.mayGoOut(c) && a.anyStanding(c.Side.foe()) {
			a.LoseHeart(&c.Fighter)
		}
	}
}

// endIfDecided ends the melee if a side has nobody standing, unless a blow of the same segment is still to land.
func (m *Melee) endIfDecided() {
	if !m.Fighting() {
		return
	}
	state := &m.State
	beaten := [2]bool{!m.anyStanding(0), !m.anyStanding(1)}
	if state.Outcome == Ongoing && !beaten[0] && !beaten[1] {
		return
	}
	hasLastBlow := func(t Turn) bool {
		c := m.Fighter(t.Who)
		return t.Able && (!c.Tally.Done || t.Spell && c.Underway != nil) && !c.gaveUp() && beaten[c.Side] && !beaten[c.Side.foe()]
	}
	switch {
	case state.Outcome != Ongoing:
	case slices.ContainsFunc(state.Queue, hasLastBlow):
		return
	case beaten[0] && beaten[1]:
		state.Outcome = Draw
	case beaten[0]:
		state.Outcome, state.Winner = m.defeatOf(0), 1
	default:
		state.Outcome, state.Winner = m.defeatOf(1), 0
	}
	for _, c := range m.fightersWhere((*Combatant).Doomed) {
		c.Aided = c.WouldBeTended(m.Rules, state.Outcome != Draw && c.Side != state.Winner)
	}
	for i := range state.Fighters {
		state.Fighters[i].Underway = nil
	}
	m.Stage = Over
	state.Queue = nil
	state.Order = nil
	state.MoraleCall = nil
	if !m.quiet {
		m.addEntry(m.entry(m.VerdictEvents()...))
	}
}

// defeatOf is how a side has lost.
func (m *Melee) defeatOf(s Side) Outcome {
	for _, way := range []d20.Fate{d20.Yielded, d20.Fled} {
		if m.anyFighter(func(c *Combatant) bool { return c.Side == s && c.Fate == way }) {
			return Outcome(way)
		}
	}
	return fallen
}
