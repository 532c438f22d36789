package d20

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// TurningType is the fighter's row in the turning table, from 1, or 0 if they cannot be turned.
// Unless their sheet gives it, it goes by their name or else by their Hit Dice.
func (f *Fighter) TurningType(t *rules.Turning) int {
	switch {
	case f.UndeadType > 0:
		return f.UndeadType
	case f.Is(rules.Fiend):
		return rules.UndeadTypes
	case !f.Is(rules.Undead):
		return 0
	}
	byHitDice := 1
	for i, row := range t.Undead {
		if slices.Contains(strings.Fields(entity.Fold(f.Name)), entity.Fold(row.Name)) {
			return i + 1
		}
		if row.HitDice > 0 && f.Level >= row.HitDice {
			byHitDice = i + 1
		}
	}
	return byHitDice
}

// TurningNeeds is what the fighter needs against one of the undead: a roll, or one of the table's other results.
func (f *Fighter) TurningNeeds(t *rules.Turning, undead *Fighter) string {
	return t.Needs(undead.TurningType(t), f.Craft.TurnsAs)
}

// DescribeTurning says what the fighter needs against each type among some undead, as in "skeleton turned, wight 10+".
func (f *Fighter) DescribeTurning(t *rules.Turning, undead []*Fighter) string {
	results := map[string]string{
		rules.NotTurned: "unaffected", rules.Turned: "turned", rules.Destroyed: "destroyed", rules.ManyDestroyed: "destroyed",
	}
	var types []string
	for _, u := range weakestUndeadFirst(t, undead) {
		needs := f.TurningNeeds(t, u)
		types = append(types, explain.Lower(t.Undead[u.TurningType(t)-1].Name)+" "+cmp.Or(results[needs], needs+"+"))
	}
	return strings.Join(slices.Compact(types), ", ")
}

func weakestUndeadFirst(t *rules.Turning, undead []*Fighter) []*Fighter {
	return slices.SortedStableFunc(slices.Values(undead), func(x, y *Fighter) int { return x.TurningType(t) - y.TurningType(t) })
}

// TurnUndead has a fighter turn some undead. One d20 serves for every type, and the weakest are affected first.
func (a *Action) TurnUndead(f *Fighter, undead []*Fighter) {
	t := &a.tables.Magic.Turning
	a.Log("As a cleric of level %d: %s.", f.Craft.TurnsAs, f.DescribeTurning(t, undead))
	watched := a.watch(undead)
	affected := a.rollToTurn(f, weakestUndeadFirst(t, undead))
	if len(affected) == 0 {
		a.SetHeadline(f.Event(failedToTurn))
		return
	}
	number := a.Roll(f, "how many are affected", "", f.turningNumber(t, affected[0]))
	a.Log("Up to %d are affected.", number)
	var rounds int
	for _, u := range affected[:min(number, len(affected))] {
		if needs := f.TurningNeeds(t, u); needs == rules.Destroyed || needs == rules.ManyDestroyed {
			a.Kill(u)
			continue
		}
		if rounds == 0 {
			rounds = a.Roll(f, "rounds for which they flee", "", t.Rounds)
		}
		a.putToFlight(u, rounds)
	}
	a.SetHeadline(f.Event(turnedUndead))
	a.tellOutcomes(watched, nil)
}

// rollToTurn rolls the d20, if any of the undead need it, and returns those whom the result could affect.
func (a *Action) rollToTurn(f *Fighter, undead []*Fighter) []*Fighter {
	t := &a.tables.Magic.Turning
	var face int
	return slices.DeleteFunc(undead, func(u *Fighter) bool {
		needs := f.TurningNeeds(t, u)
		roll, err := strconv.Atoi(needs)
		if err != nil {
			return needs == rules.NotTurned
		}
		if face == 0 {
			face = a.Roll(f, "turning undead", fmt.Sprintf("%d or over", roll), dice.D(d20))
			a.Log("%s rolls %d.", f.Name, face)
		}
		return face < roll
	})
}

// turningNumber is the dice for how many are affected, which go by the weakest of them.
func (f *Fighter) turningNumber(t *rules.Turning, weakest *Fighter) dice.Expr {
	switch {
	case weakest.TurningType(t) == rules.UndeadTypes:
		return t.LastNumber
	case f.TurningNeeds(t, weakest) == rules.ManyDestroyed:
		return t.GreatNumber
	}
	return t.Number
}

// putToFlight has a fighter flee for some rounds after this one. With no room to flee, they cower as long.
func (a *Action) putToFlight(f *Fighter, rounds int) {
	f.Fate = Fled
	if a.scene.Cornered {
		f.Fate = Yielded
	}
	a.noteReturn(f, rounds)
}

// noteReturn has a fighter who has just been frightened off come back after some rounds.
func (a *Action) noteReturn(f *Fighter, rounds int) {
	f.ReturnsAfter = a.Round + rounds
	a.Log("%s keeps away for %s.", f.Name, explain.Count(rounds, "round", "rounds"))
}

// ReturnFromFlight brings back a fighter whose time away ends with this round.
func (a *Action) ReturnFromFlight(f *Fighter) {
	if f.ReturnsAfter == 0 || f.ReturnsAfter > a.Round {
		return
	}
	f.ReturnsAfter = 0
	if (f.Fate == Fled || f.Fate == Yielded) && f.HP > 0 {
		f.Fate = ""
		a.Log("%s comes back into the fight.", f.Name)
		a.Show(f.Event(cameBack))
	}
}
