package d20

import (
	"errors"

	"muster/domain/entity"
	"muster/domain/rules"
)

// ErrNotAllowed is the kind of a refusal to do something that the rules, or the state of a fighter, do not allow.
var ErrNotAllowed = errors.New("the rules do not allow that")

// Forbid makes an ErrNotAllowed that gives its reason, as by fmt.Sprintf.
func Forbid(format string, args ...any) error { return entity.Refuse(ErrNotAllowed, format, args...) }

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

// Overrule sets a fighter's figures, and logs what has changed.
func (a *Action) Overrule(f *Fighter, r Ruling) error {
	if err := entity.FirstError(
		entity.CheckRange("hit points", r.HP, a.Core.DeadAt, f.MaxHP),
		entity.CheckRange("the defence pool", r.DP, 0, f.MaxDP),
		entity.CheckRange("rounds", r.Rounds, 0, 1000),
	); err != nil {
		return err
	}
	if r.Add != "" && a.Core.Condition(r.Add).Ends == "" {
		return entity.Refuse(entity.ErrUnknownName, "there is no condition %q", r.Add)
	}
	if r.Rise {
		r.HP = max(r.HP, 1)
		// Whatever would have put the fighter out again at once is excused.
		f.Fanatic = f.Fanatic || f.Fate == Yielded
		f.WasDisarmed = false
		f.ExcusedHP = f.StartHP - r.HP
		f.Fate = ""
		f.Countdown = nil
		f.ReturnsAfter = 0
		f.RemoveTrait(a.Core, rules.Helpless)
		f.RemoveTrait(a.Core, rules.Charmed)
		a.Log("%s fights on.", f.Name)
	}
	if r.HP != f.HP || r.DP != f.DP {
		healed := max(r.HP-f.HP, 0)
		f.HP, f.DP = r.HP, r.DP
		f.Subdual = min(f.Subdual, f.MaxHP-f.HP)
		a.Log("%s has %s.", f.Name, f.Health())
		a.endHealedConditions(f, healed)
	}
	switch {
	case f.RealHP() <= a.Core.DeadAt:
		f.Die()
	case f.HP <= 0 && (f.Fate == "" || f.Fate.IsSpellbound()):
		f.Fate = Senseless
	}
	for _, id := range r.Remove {
		if i := f.conditionIndex(id); i >= 0 {
			a.Log("No longer: %s.", f.Conditions[i].Name(a.Core))
			f.RemoveCondition(id)
		}
	}
	if r.Rearm {
		f.Main.Grip, f.Off.Grip = "", ""
		a.Log("%s has every weapon in hand.", f.Name)
	}
	if r.Add != "" {
		a.AddCondition(f, r.Add, 1, r.Rounds)
	}
	if !f.HasCondition(Levitating) {
		f.Height = 0
	}
	f.Aided = f.Aided && f.Doomed()
	if len(a.Lines) == 0 {
		return Forbid("that would change nothing")
	}
	return nil
}

// CheckWayOut refuses any fate but those that a fighter can choose: to yield or to flee.
func CheckWayOut(fate Fate) error { return entity.CheckOneOf("a way out", fate, Yielded, Fled) }
