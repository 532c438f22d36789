package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// HeroResult is what one roll on Battle Results brought a character.
type HeroResult struct {
	Hero   entity.ID   `json:"hero"`
	Name   string      `json:"name"`
	Column string      `json:"column"`
	Row    explain.Sum `json:"row"`
	Text   string      `json:"text"`
}

func (d HeroResult) String() string {
	return fmt.Sprintf("%s (%s, row %s): %s.", d.Name, d.Column, d.Row, d.Text)
}

// column is a column of Battle Results. The first four run from worst to best.
type column int

const (
	retreating column = iota
	losing
	deadlocked
	winning
	leading
)

func (c column) String() string {
	return [...]string{"Retreating", "Losing", "Deadlocked", "Winning", "Leader"}[c]
}

func (c column) result(m *rules.MassBattle, row int) rules.BattleResult {
	r := m.Results
	columns := [...][]rules.BattleResult{r.Retreating, r.Losing, r.Deadlocked, r.Winning, r.Leader}
	return columns[c][row-1]
}

// columnFor picks a character's column by how their side's turn went. A stance may shift it by one.
func (b *Battle) columnFor(h *Hero, order Order, lead int) column {
	c := deadlocked
	switch {
	case h.Role == Leader:
		return leading
	case order == Retreat:
		c = retreating
	case lead < 0:
		c = losing
	case lead > 0:
		c = winning
	}
	if b.Rules.Switches.Has(rules.StanceShifts) {
		switch h.Stance {
		case Heroic:
			c++
		case Cowardly:
			c--
		}
	}
	return min(max(c, retreating), winning)
}

func resultRow(face int, modifier explain.Sum) explain.Sum {
	return explain.Of("", face).Join(modifier).Clamp(1, rules.ResultDie)
}

// ResultFor is what a face of the d10 would bring a character whose side had this order and lead.
func (b *Battle) ResultFor(h Hero, order Order, lead, face int) rules.BattleResult {
	row := resultRow(face, h.stanceModifier(b.Rules))
	return b.columnFor(&h, order, lead).result(b.Rules, row.Total())
}

// rollHeroResults has every fighting character roll on Battle Results, and gives what befell them.
func (b *Battle) rollHeroResults(turn *Turn, t *ask.Transcript) (deeds []event.Event, err error) {
	err = ask.Each(len(b.State.Heroes), func(i int) error {
		h := &b.State.Heroes[i]
		if !h.Fights() {
			return nil
		}
		h.countTurnInStance()
		col := b.columnFor(h, turn.Sides[h.Side].Order, turn.Lead(h.Side))
		result, events, err := b.rollHeroResult(h, col, h.stanceModifier(b.Rules), t)
		turn.HeroResults = append(turn.HeroResults, result)
		deeds = append(deeds, events...)
		return err
	})
	return deeds, err
}

func (b *Battle) rollHeroResult(
	h *Hero, col column, modifier explain.Sum, t *ask.Transcript,
) (HeroResult, []event.Event, error) {
	hint := col.String()
	if len(modifier) > 0 {
		hint += ", " + explain.Signed(modifier.Total())
	}
	roll, err := t.AskOne(h.die("result", "battle result", hint, dice.D(rules.ResultDie)))
	if err != nil {
		return HeroResult{}, nil, err
	}
	result := HeroResult{Hero: h.ID, Name: h.Name, Column: col.String(), Row: resultRow(roll.Total(), modifier)}
	events, err := b.applyResult(h, col.result(b.Rules, result.Row.Total()), t)
	if len(events) == 0 {
		events = []event.Event{h.deed(CameThrough, nil)}
	}
	result.Text = b.Phrase(TrueNames, events...)
	h.LastEvent = result.Text
	return result, events, err
}

// applyResult rolls what a result calls for and applies it to the character.
func (b *Battle) applyResult(h *Hero, r rules.BattleResult, t *ask.Transcript) (events []event.Event, err error) {
	rolls, err := t.Ask(
		h.die("foes", "foes felled", "", r.Foes),
		h.die("wounds", "wounds", "", dice.Expr{Count: r.Wounds, Sides: b.Rules.WoundDie}),
		h.chance("encounter", "encounter", r.Encounter),
		h.chance("capture", "capture", r.Capture),
		h.chance("honour", "honours", r.Honour),
	)
	if err != nil {
		return nil, err
	}
	foes := rolls[0].Total()
	wounds := rolls[1].Total()
	hasEncounter := rolls[2].Total() <= r.Encounter
	isCaptured := rolls[3].Total() <= r.Capture
	earnsHonours := rolls[4].Total() <= r.Honour
	if foes > 0 {
		events = append(events, h.deed(FelledFoes, event.Figures{FoesFigure: foes}))
	}
	// Those in support earn nothing, even when the rout reaches them.
	if h.Role != Support {
		h.Foes += foes
	}
	if wounds > 0 {
		h.wound(wounds)
		events = append(events, h.deed(TookDamage, event.Figures{DamageFigure: wounds}))
	}
	if h.Condition == Killed {
		return append(events, h.deed(WasKilled, nil)), nil
	}
	if hasEncounter {
		fight, err := b.rollChampion(h, t)
		if err != nil {
			return nil, err
		}
		b.addFight(h, fight)
		events = append(events, h.deed(MetFoe, event.Figures{LevelFigure: fight.Level}))
	}
	if isCaptured {
		h.Condition = Captured
		events = append(events, h.deed(WasCaptured, nil))
	}
	if earnsHonours {
		h.Honours++
		events = append(events, h.deed(EarnedHonours, nil))
	}
	return events, nil
}
