package d20

import (
	"errors"
	"fmt"

	"muster/domain/entity"
	"muster/domain/explain"
)

// Ruling is the GM's word on a fighter.
type Ruling struct {
	HP, DP int
	// Remove lists conditions to end. Add names one to begin, for Rounds after this one if it takes any.
	Remove []string
	Add    string
	Rounds int
	// Rearm puts dropped, trapped and broken weapons back in the hand.
	Rearm bool
	// Rise puts a fighter who is out of the fight back in it.
	Rise bool
}

// Overrule sets a fighter's figures, and tells what has changed.
func (b *Action) Overrule(f *Fighter, r Ruling) error {
	m := b.rules
	if err := entity.FirstError(
		entity.CheckRange("hit points", r.HP, m.DeadAt, f.MaxHP), entity.CheckRange("the defence pool", r.DP, 0, f.MaxDP), entity.CheckRange("rounds", r.Rounds, 0, 1000),
	); err != nil {
		return err
	}
	if r.Add != "" && m.Condition(r.Add).Ends == "" {
		return fmt.Errorf("there is no condition %q", r.Add)
	}
	if r.Rise {
		r.HP, f.Fate, f.Countdown = max(r.HP, 1), "", nil
		b.Tell("%s fights on.", f.Name)
	}
	if r.HP != f.HP || r.DP != f.DP {
		healed := max(r.HP-f.HP, 0)
		f.HP, f.DP, f.Subdual = r.HP, r.DP, min(f.Subdual, f.MaxHP-r.HP)
		b.Tell("%s has %s.", f.Name, f.Health())
		b.mend(f, healed)
	}
	switch {
	case f.Lasting() <= m.DeadAt:
		f.Fate, f.Countdown = Dead, nil
	case f.HP <= 0 && f.Fate == "":
		f.Fate = Senseless
	}
	for _, id := range r.Remove {
		if f.Remove(id) {
			b.Tell("No longer: %s.", explain.Lower(m.Condition(id).Name))
		}
	}
	if r.Rearm {
		f.Main.Grip, f.Off.Grip = "", ""
		b.Tell("%s has every weapon in hand.", f.Name)
	}
	if r.Add != "" {
		b.Suffer(f, r.Add, 1, r.Rounds)
	}
	if len(b.Lines) == 0 {
		return errors.New("that would change nothing")
	}
	return nil
}
