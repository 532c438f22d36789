package desk

import (
	"fmt"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// ending is how a duel or a melee came out.
type ending struct {
	verdict  string
	drawn    bool
	fighters []outcome
}

// outcome is one fighter's part in an ending.
type outcome struct {
	*d20.Fighter
	// won marks the winning side, unless the fight was drawn.
	won    bool
	foes   string
	toll   []string
	bestow func(*roster.Character)
}

func (end *ending) of(id entity.ID) *outcome {
	if i := slices.IndexFunc(end.fighters, func(o outcome) bool { return o.ID == id }); i >= 0 {
		return &end.fighters[i]
	}
	return nil
}

// applyFight closes a fight and writes its ending. In a battle's fight, the wounds of those in the
// battle go to the battle, which brings them to the roster with its aftermath.
func (d *Desk) applyFight(id entity.ID, closeFight func(*ending) error) error {
	return d.commit(func(e *draft) (string, error) {
		var end ending
		if err := closeFight(&end); err != nil {
			return "", err
		}
		name := e.Fight(id).Name
		b, meeting := e.Encounter(id)
		for _, o := range end.fighters {
			c, err := e.character(o.ID)
			if err != nil {
				return "", err
			}
			before := *c
			if o.bestow(c); b != nil && b.Hero(c.ID) != nil {
				c.HP, c.DP, c.Status, c.Arms.Subdual = before.HP, before.DP, before.Status, before.Arms.Subdual
			}
			verb := map[bool]string{true: "beats", false: "loses to"}[o.won]
			if end.drawn {
				verb = "draws with"
			}
			if b == nil || c.ID != meeting.MadeUp {
				e.recount(c, chronicle.Entry{Kind: chronicle.Fighting, Text: fmt.Sprintf("%s %s %s (%s).", c.Name, verb, o.foes, name), Lines: append([]string{end.verdict}, o.toll...)})
			}
			if err := e.putCharacter(c); err != nil {
				return "", err
			}
		}
		if b == nil {
			return "Apply the results of " + name, nil
		}
		return "Apply the results of " + name, d.report(b, meeting, &end)
	})
}
