package battle

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Deed is what one roll on Battle Results brought a character.
type Deed struct {
	Hero   entity.ID   `json:"hero"`
	Name   string      `json:"name"`
	Column string      `json:"column"`
	Row    explain.Sum `json:"row"`
	Text   string      `json:"text"`
}

func (d Deed) String() string {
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

func (c column) result(m *rules.Mass, row int) rules.Result {
	r := m.Results
	return [...][]rules.Result{r.Retreating, r.Losing, r.Deadlocked, r.Winning, r.Leader}[c][row-1]
}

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
	if b.Rules.Switches.At(rules.StanceShifts) {
		c += map[Stance]column{Heroic: 1, Cowardly: -1}[h.Stance]
	}
	return min(max(c, retreating), winning)
}

func (h *Hero) boldness(m *rules.Mass) explain.Sum {
	return explain.Sum{}.Add(string(h.Stance), h.Stance.modifier(m))
}

func resultRow(face int, modifier explain.Sum) explain.Sum {
	return explain.Of("", face).Join(modifier).Within(1, rules.ResultDie)
}

// ResultFor is what a face of the d10 would bring a character whose side had this order and lead.
func (b *Battle) ResultFor(h Hero, order Order, lead, face int) rules.Result {
	return b.columnFor(&h, order, lead).result(b.Rules, resultRow(face, h.boldness(b.Rules)).Total())
}

// rollDeeds has every fighting character roll on Battle Results.
func (b *Battle) rollDeeds(rec *Turn, t *ask.Transcript) error {
	return ask.Each(len(b.State.Heroes), func(i int) error {
		h := &b.State.Heroes[i]
		if !h.Fights() {
			return nil
		}
		if h.Stance != h.Held {
			h.Streak = 0
		}
		h.Held, h.Streak, h.Challenged = h.Stance, h.Streak+1, false
		h.Stances = append(slices.Clip(h.Stances), h.Stance)
		deed, err := b.rollDeed(h, b.columnFor(h, rec.Sides[h.Side].Order, rec.Lead(h.Side)), h.boldness(b.Rules), t)
		rec.Deeds = append(rec.Deeds, deed)
		return err
	})
}

func (h *Hero) die(key, what, hint string, d dice.Expr) ask.Question {
	return ask.Question{Key: fmt.Sprintf("hero/%d/%s", h.ID, key), Who: h.Name, What: what, Hint: hint, Dice: d, Player: h.Player}
}

// chance asks for a d100 against a percentage, unless that is none or certain.
// Either way, the answer's total is at or under the percentage if it comes off.
func (h *Hero) chance(key, what string, percent int) ask.Question {
	d := dice.D(100)
	if percent <= 0 || percent >= 100 {
		d = dice.Expr{Plus: 100}
	}
	return h.die(key, what, fmt.Sprintf("%d or under", percent), d)
}

func (b *Battle) rollDeed(h *Hero, col column, modifier explain.Sum, t *ask.Transcript) (Deed, error) {
	hint := col.String()
	if len(modifier) > 0 {
		hint += ", " + explain.Signed(modifier.Total())
	}
	roll, err := t.One(h.die("result", "battle result", hint, dice.D(rules.ResultDie)))
	if err != nil {
		return Deed{}, err
	}
	deed := Deed{Hero: h.ID, Name: h.Name, Column: col.String(), Row: resultRow(roll.Total(), modifier)}
	events, err := b.suffer(h, col.result(b.Rules, deed.Row.Total()), t)
	if len(events) == 0 {
		events = []string{"came through untouched"}
	}
	deed.Text = strings.Join(events, ", ")
	h.Last = deed.Text
	return deed, err
}

// suffer rolls what a result calls for and applies it to the character.
func (b *Battle) suffer(h *Hero, r rules.Result, t *ask.Transcript) (events []string, err error) {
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
	foes, wounds, encounter, capture, honour := rolls[0].Total(), rolls[1].Total(), rolls[2].Total(), rolls[3].Total(), rolls[4].Total()
	if foes > 0 {
		events = append(events, "felled "+explain.Count(foes, "foe", "foes"))
	}
	// Those in support earn nothing, even when the rout reaches them.
	if h.Role != Support {
		h.Foes += foes
	}
	if wounds > 0 {
		h.wound(wounds)
		events = append(events, fmt.Sprintf("took %d damage", wounds))
	}
	if h.Condition == Killed {
		return append(events, "was killed"), nil
	}
	if encounter <= r.Encounter {
		fight, err := b.meetChampion(h, t)
		if err != nil {
			return nil, err
		}
		b.addFight(h, fight)
		events = append(events, "met "+fight.Foe)
	}
	if capture <= r.Capture {
		h.Condition = Captured
		events = append(events, "was captured")
	}
	if honour <= r.Honour {
		h.Honours++
		events = append(events, "earned honours")
	}
	return events, nil
}
