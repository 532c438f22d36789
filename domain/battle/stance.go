package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Stance is how boldly a character fights.
type Stance string

// The stances.
const (
	Heroic   Stance = "heroic"
	Normal   Stance = "normal"
	Cautious Stance = "cautious"
	Cowardly Stance = "cowardly"
)

// Stances lists the stances, boldest first.
func Stances() []Stance { return []Stance{Heroic, Normal, Cautious, Cowardly} }

// Label is the stance as the GM reads it.
func (s Stance) Label() string { return explain.Capital(string(s)) }

func (s Stance) timid() bool { return s == Cautious || s == Cowardly }

func (s Stance) modifier(m *rules.Mass) int {
	switch {
	case s == Heroic:
		return m.Heroic
	case s.timid():
		return m.Timid
	}
	return 0
}

func (h *Hero) stanceModifier(m *rules.Mass) explain.Sum {
	return explain.Sum{}.Add(string(h.Stance), h.Stance.modifier(m))
}

// StanceBar refuses a stance that the character cannot take now. It takes a normal turn to go
// between heroic and either timid stance.
func (h *Hero) StanceBar(to Stance) error {
	switch {
	case h.Challenged && to != Heroic:
		return entity.Refuse(ErrForbidden, "%s has made a challenge, and must be heroic this turn", h.Name)
	case h.Held == Heroic && to.timid() || h.Held.timid() && to == Heroic:
		return entity.Refuse(ErrForbidden, "%s was %s last turn, and a stance shifts one step at a time: normal comes before %s",
			h.Name, h.Held, to)
	}
	return nil
}

// TakeStance sets a character's stance for the coming turn.
func (b *Battle) TakeStance(id entity.ID, to Stance) error {
	h, err := b.findFighter(id)
	if err := entity.FirstError(b.expectTurn(), err, entity.CheckOneOf("a stance", to, Stances()...)); err != nil {
		return err
	}
	if err := h.StanceBar(to); err != nil {
		return err
	}
	h.Stance = to
	return nil
}

// countTurnInStance notes that the character has fought a turn in their present stance.
func (h *Hero) countTurnInStance() {
	if h.Stance != h.Held {
		h.Streak = 0
	}
	h.Streak++
	h.Held = h.Stance
	h.Challenged = false
	h.Stances = append(slices.Clip(h.Stances), h.Stance)
}

// TurnsIn counts the turns fought in a stance.
func (h *Hero) TurnsIn(stance Stance) int {
	turns := 0
	for _, s := range h.Stances {
		if s == stance {
			turns++
		}
	}
	return turns
}

// Heroism is the character's Heroism Modifier: the mean, or by a switch the sum, of every turn's stance modifier.
func (h *Hero) Heroism(m *rules.Mass) explain.Sum {
	var sum explain.Sum
	for _, stance := range Stances() {
		turns := h.TurnsIn(stance)
		sum = sum.Add(fmt.Sprintf("for %s %s", explain.Count(turns, "turn", "turns"), stance), turns*stance.modifier(m))
	}
	if len(h.Stances) == 0 || m.Switches.At(rules.HeroismSummed) {
		return sum
	}
	return sum.Become(fmt.Sprintf("to the mean of %d turns", len(h.Stances)), explain.Nearest(sum.Total(), len(h.Stances)))
}

// Exit is "Retire" after enough cautious turns in a row, "Desert" after as many cowardly ones, and otherwise empty.
func (b *Battle) Exit(h *Hero) string {
	if b.Phase != Fighting || !h.Fights() || h.Streak < b.Rules.TurnsToLeave {
		return ""
	}
	switch h.Held {
	case Cautious:
		return "Retire"
	case Cowardly:
		return "Desert"
	}
	return ""
}

// Leave has a character retire or desert, if their stances allow it.
func (b *Battle) Leave(id entity.ID) error {
	h, err := b.findFighter(id)
	if err := entity.FirstError(b.expectPhase(Fighting), err); err != nil {
		return err
	}
	if b.Exit(h) == "" {
		return entity.Refuse(ErrForbidden, "%s can leave the fighting only after %d cautious or %[2]d cowardly turns running",
			h.Name, b.Rules.TurnsToLeave)
	}
	if h.Held == Cautious {
		h.Role = Support
		h.Last = "retired to a supporting role"
	} else {
		h.Condition = deserted
		h.Last = "deserted the field"
	}
	b.record(Entry{Kind: EventEntry, Text: h.Name + " " + h.Last + "."})
	return nil
}
