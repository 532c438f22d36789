package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// MoraleResult is what some fighters do after a morale check.
type MoraleResult string

// The results, from the best to the worst.
const (
	Hold      MoraleResult = "hold"
	GiveWay   MoraleResult = "withdraw"
	Flee      MoraleResult = "flee"
	Surrender MoraleResult = "surrender"
)

// moraleResults has the choice that the GM is offered for each result, and the event that tells of it.
var moraleResults = []struct {
	result       MoraleResult
	label, about string
	kind         event.Kind
}{
	{Hold, "Fight on", "Their nerve holds.", foughtOn},
	{GiveWay, "Withdraw, fighting", "They have one more turn, and leave the field when that round ends.", gaveGround},
	{Flee, "Flee", "They leave the field at once.", tookFlight},
	{Surrender, "Surrender", "They throw down their arms.", surrendered},
}

// MoraleCall is a check that the GM calls for.
type MoraleCall struct {
	Side Side `json:"side,omitzero"`
	// Bonus is added to every score. Result, if set, stands in place of the one that the die gives.
	Bonus  int          `json:"bonus,omitzero"`
	Result MoraleResult `json:"result,omitzero"`
}

// CallForMorale has a side check its morale now, however often it has before. Proceed then rolls it.
func (m *Melee) CallForMorale(call MoraleCall) error {
	if err := entity.FirstError(
		m.interrupt(m.Fighting()),
		entity.CheckRange("the side", int(call.Side), 0, 1),
		entity.CheckRange("the bonus to morale", call.Bonus, -roster.MaxMorale, roster.MaxMorale),
		entity.CheckOneOf("the result", cmp.Or(call.Result, Hold), Hold, GiveWay, Flee, Surrender),
	); err != nil {
		return err
	}
	if !m.CanCheckMorale(call.Side) {
		return d20.Forbid("nobody on that side checks morale: PCs, fanatics, the fearless and those who cannot act never do")
	}
	m.State.MoraleCall = &call
	return nil
}

// CanCheckMorale reports whether the GM could call for a side's check.
func (m *Melee) CanCheckMorale(s Side) bool { return len(m.moraleCheckers(s, true)) > 0 }

// moraleCheckers lists those of a side who check. Those with no score of their own do so only when the GM calls for it.
func (m *Melee) moraleCheckers(s Side, called bool) []*Combatant {
	return slices.DeleteFunc(m.standing(s), func(c *Combatant) bool {
		hasScore := c.AsFoe.Morale > 0 || called && !c.Is(rules.Undead)
		return !hasScore || c.Player || c.Fanatic || c.cannotHeed(m)
	})
}

// cannotHeed reports whether the fighter is in no state to run or to give up. Surprise alone does not stop that.
func (c *Combatant) cannotHeed(m *Melee) bool {
	return !c.CanAct(m.Rules.D20) && !c.HasCondition(d20.Surprised)
}

// Leader is whoever the GM has said leads a side or, until the GM says, the one of several who is higher in level than all the rest.
// It may be nil.
func (m *Melee) Leader(s Side) *Combatant {
	if chosen := m.State.Morale[s].Leader; chosen != nil {
		return m.Fighter(*chosen)
	}
	side := m.On(s)
	if len(side) < 2 {
		return nil
	}
	highest := slices.MaxFunc(side, func(x, y *Combatant) int { return x.Level - y.Level })
	if slices.ContainsFunc(side, func(c *Combatant) bool { return c != highest && c.Level == highest.Level }) {
		return nil
	}
	return highest
}

// SetLeader says whether a fighter is the one who leads their side.
func (m *Melee) SetLeader(id entity.ID, leads bool) error {
	c, err := m.fighterForRuling(id, m.Fighting())
	switch {
	case err != nil:
		return err
	case leads == (m.Leader(c.Side) == c):
		return d20.Forbid("that would change nothing")
	case !leads:
		id = 0
	}
	m.State.Morale[c.Side].Leader = &id
	return nil
}

// shocks are the losses that a side has suffered.
func (m *Melee) shocks(s Side) d20.Shocks {
	all, standing := len(m.On(s)), m.standing(s)
	lost, leader := all-len(standing), m.Leader(s)
	return d20.Shocks{Quarter: 4*lost >= all, Half: 2*lost >= all, Leader: leader != nil && !slices.Contains(standing, leader)}
}

// ChecksMoraleNext reports whether a check comes before anything else is played.
func (m *Melee) ChecksMoraleNext() bool {
	_, due := m.moraleDue()
	return due || m.State.MoraleCall != nil
}

// moraleDue finds a side that has a check to make for a fresh shock. That waits until no segment is part played,
// and comes once a round at most.
func (m *Melee) moraleDue() (side Side, due bool) {
	state := &m.State
	if m.Stage != acting || state.Ambush > 0 || len(state.Queue) > 0 && state.Queue[0].Begun {
		return 0, false
	}
	for s := range Side(2) {
		record := state.Morale[s]
		mayCheck := record.Checks < m.Rules.Morale.MostChecks && record.Round < state.Round
		hasLosses := func(c *Combatant) bool { return c.Side == s && c.Fate != "" }
		hasScore := func(c *Combatant) bool { return c.Side == s && c.AsFoe.Morale > 0 }
		if !mayCheck || !m.anyFighter(hasScore) || record.Leader == nil && !m.anyFighter(hasLosses) {
			continue
		}
		if len(m.moraleCheckers(s, false)) > 0 && m.shocks(s).Since(record.Faced) != nil {
			return s, true
		}
	}
	return 0, false
}

// MoraleModifiers are what the losses and the odds add to a side's die.
func (m *Melee) MoraleModifiers(s Side) explain.Sum {
	r := m.Rules.Morale
	var modifiers explain.Sum
	addIf := func(holds bool, label string, value int) {
		if holds {
			modifiers = modifiers.Add(label, value)
		}
	}
	addLosses := func(of Side, sign int, one, many, whose string) {
		lost, shocks := len(m.On(of))-len(m.standing(of)), m.shocks(of)
		modifiers = modifiers.Add("for "+explain.Count(lost, one, many)+" lost", sign*min(lost*r.AHead, r.MostForHeads))
		addIf(shocks.Quarter, "for a quarter of "+whose, sign*r.QuarterLost)
		addIf(shocks.Half, "for half of "+whose, sign*r.HalfLost)
	}
	addLosses(s, 1, "friend", "friends", "their own")
	addLosses(s.foe(), -1, "enemy", "enemies", "the enemy")
	friends, enemies := len(m.standing(s)), len(m.standing(s.foe()))
	addIf(friends < enemies, "outnumbered", r.Outnumbered)
	addIf(2*friends <= enemies, "two to one", r.TwoToOne)
	addIf(friends > enemies, "outnumbering", -r.Outnumbered)
	addIf(m.shocks(s).Leader, "leader down", r.LeaderDown)
	return modifiers
}

// MoraleScore is what a fighter's check must come to or under.
func (m *Melee) MoraleScore(c *Combatant) explain.Sum {
	if c.AsFoe.Morale > 0 {
		return explain.Of("morale", c.AsFoe.Morale).Join(c.MoraleBonus(m.Rules.D20))
	}
	return explain.Of(fmt.Sprintf("morale for level %d", c.Level), m.Rules.Morale.UsualScore(c.Level)).Join(c.MoraleBonus(m.Rules.D20))
}

// waverers are those of a side who have the same score, and to whom the die gives the same result.
type waverers struct {
	who      []*Combatant
	score    explain.Sum
	proposal MoraleResult
}

func (w waverers) name() string {
	var names []string
	for _, band := range Bands(w.who) {
		names = append(names, band.Name())
	}
	return explain.List(names, "and")
}

// checkMorale rolls one die for a side, and holds it against each score. The GM then says what comes of it.
func (a *action) checkMorale() {
	call, called := MoraleCall{}, a.State.MoraleCall != nil
	if called {
		call = *a.State.MoraleCall
	} else {
		call.Side, _ = a.moraleDue()
	}
	a.State.MoraleCall = nil
	checkers := a.moraleCheckers(call.Side, called)
	if len(checkers) == 0 {
		return
	}
	record, shocks := &a.State.Morale[call.Side], a.shocks(call.Side)
	if fresh := shocks.Since(record.Faced); fresh != nil {
		a.Log("Morale is checked for the loss of %s.", explain.List(fresh, "and"))
	}
	record.Checks++
	record.Round = a.State.Round
	record.Faced = shocks

	modifiers := a.MoraleModifiers(call.Side)
	hint := "low holds; " + explain.Signed(modifiers.Total())
	die := a.Ask(ask.Question{Who: a.nameOfSide(call.Side), What: "morale", Hint: hint, Dice: dice.D(100)})[0]
	roll := explain.Of("rolled", die.Total()).Join(modifiers)
	a.Log("Morale: %s.", roll)
	groups := a.sortWaverers(checkers, roll.Total(), call.Bonus)
	for i, result := range a.ruleOnMorale(groups, call.Result) {
		if result != groups[i].proposal {
			a.Log("The GM overrules the result for %s.", groups[i].name())
		}
		a.applyMorale(groups[i].who, result)
	}
}

// sortWaverers gathers fighters by their scores and what a roll makes them do, and logs that.
func (a *action) sortWaverers(checkers []*Combatant, roll, bonus int) []waverers {
	var groups []waverers
	for _, c := range checkers {
		score := a.MoraleScore(c).Add("by the GM", bonus)
		proposal := a.moraleResult(c, roll-score.Total())
		i := slices.IndexFunc(groups, func(w waverers) bool { return slices.Equal(w.score, score) && w.proposal == proposal })
		if i < 0 {
			i = len(groups)
			groups = append(groups, waverers{score: score, proposal: proposal})
		}
		groups[i].who = append(groups[i].who, c)
	}
	if !a.Told() {
		return groups
	}
	for _, w := range groups {
		if failedBy := roll - w.score.Total(); failedBy > 0 {
			a.Log("%s, against %s: failed by %d.", w.name(), w.score, failedBy)
		} else {
			a.Log("%s, against %s: made.", w.name(), w.score)
		}
	}
	return groups
}

// moraleResult is what failing by so much makes a fighter do. Whoever cannot run surrenders in place of fleeing,
// but no beast surrenders, nor anyone in a fight that is set to be to the death.
func (m *Melee) moraleResult(c *Combatant, failedBy int) MoraleResult {
	r := m.Rules.Morale
	canRun := !m.Setup.Cornered && len(c.Holders) == 0
	noQuarter := m.Setup.Terms == d20.ToDeath || c.Beast
	switch {
	case failedBy <= 0 || !canRun && (noQuarter || failedBy < r.FleesFrom):
		return Hold
	case failedBy < r.FleesFrom:
		return GiveWay
	case canRun && (noQuarter || failedBy < r.SurrendersFrom):
		return Flee
	}
	return Surrender
}

// ruleOnMorale gives each group's result. The GM is asked, unless they have named one or Muster is playing everyone.
func (a *action) ruleOnMorale(groups []waverers, named MoraleResult) []MoraleResult {
	var results []MoraleResult
	for _, w := range groups {
		results = append(results, cmp.Or(named, w.proposal))
	}
	if named != "" || (arena{a}).PlayingOut() {
		return results
	}
	var questions []ask.Question
	for _, w := range groups {
		q := ask.Question{Who: w.name(), What: "what comes of the morale check?", Proposal: string(w.proposal)}
		for _, row := range moraleResults {
			option := ask.Option{Value: string(row.result), Label: row.label}
			if len(groups) == 1 {
				option.About = row.about
			}
			q.Options = append(q.Options, option)
		}
		questions = append(questions, q)
	}
	for i, answer := range a.Ask(questions...) {
		results[i] = MoraleResult(answer.Choice)
	}
	return results
}

func (a *action) applyMorale(who []*Combatant, result MoraleResult) {
	var ids []entity.ID
	for _, c := range who {
		ids = append(ids, c.ID)
		switch result {
		case Hold:
			c.LeavesAfter = 0
		case GiveWay:
			c.LeavesAfter = cmp.Or(c.LeavesAfter, a.roundOfNextTurn(c))
		case Flee:
			c.Fate = d20.Fled
		case Surrender:
			c.Fate = d20.Yielded
		}
	}
	for _, row := range moraleResults {
		if row.result == result {
			a.AddToHeadline(d20.GroupEvent(row.kind, ids, nil))
		}
	}
}

func (m *Melee) roundOfNextTurn(c *Combatant) int {
	if m.placeInQueue(c.ID) >= 0 && !c.Tally.Done {
		return m.State.Round
	}
	return m.State.Round + 1
}

// finishWithdrawals takes off the field those who have fought their way clear, unless something holds them there.
func (a *action) finishWithdrawals() {
	var gone []entity.ID
	for _, c := range a.fightersWhere(func(c *Combatant) bool { return c.LeavesAfter > 0 && c.LeavesAfter <= a.State.Round }) {
		if c.CanAct(a.Core) && len(c.Holders) == 0 {
			c.Fate = d20.Fled
			c.LeavesAfter = 0
			gone = append(gone, c.ID)
		}
	}
	if gone != nil {
		a.Log("Withdrawn from the field: %s.", d20.NameGroup(d20.GM(a.NameOf), gone))
		a.Show(d20.GroupEvent(leftField, gone, nil))
	}
}
