package saga

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// ErrNoBand is the error for an id that names no group.
var ErrNoBand = errors.New("that group no longer exists")

const maxPoints = 9999

// Group is a group that fights as one. A published Band is immutable.
type Group struct {
	ID               entity.ID
	Name             string
	Members          []entity.ID
	Vanguard, Leader entity.ID
	Training         Training
}

// Training is what a group has learned together.
type Training struct {
	Seasons int `json:"seasons,omitzero"`
	Points  int `json:"points,omitzero"`
	// TypedBonus, if set, replaces the bonus that the points give.
	TypedBonus *int `json:"typed_bonus,omitzero"`
	// Drill is the Ability being practised, if any, in a season that ends when it is Due.
	Drill string       `json:"drill,omitzero"`
	Due   calendar.Day `json:"due,omitzero"`
}

// Key is the group's id.
func (b Group) Key() entity.ID { return b.ID }

// Clone returns a copy that is safe to edit.
func (b *Group) Clone() *Group {
	clone := *b
	clone.Members = slices.Clone(b.Members)
	return &clone
}

// Dismiss takes a member out.
func (b *Group) Dismiss(id entity.ID) {
	b.Members = slices.DeleteFunc(b.Members, func(member entity.ID) bool { return member == id })
	b.fillRoles()
}

// fillRoles gives a role that nobody in the group has to its first member.
func (b *Group) fillRoles() {
	for _, role := range []*entity.ID{&b.Vanguard, &b.Leader} {
		if len(b.Members) == 0 {
			b.Members, *role = nil, 0
		} else if !slices.Contains(b.Members, *role) {
			*role = b.Members[0]
		}
	}
}

// Settle tidies the group and refuses one that is out of bounds. A drill just taken up starts its season today.
func (b *Group) Settle(r *rules.Saga, c Clock) error {
	b.Name = entity.Tidy(b.Name)
	b.fillRoles()
	t := &b.Training
	checks := []error{
		entity.CheckName("a group", b.Name),
		entity.CheckRange("Training Points", t.Points, 0, maxPoints), entity.CheckRange("the seasons of training", t.Seasons, 0, maxPoints),
	}
	if len(b.Members) > r.Group.Most {
		checks = append(checks, fmt.Errorf("a group has at most %d members", r.Group.Most))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(b.Members)))) < len(b.Members) {
		checks = append(checks, errors.New("nobody can be in a group twice"))
	}
	if t.TypedBonus != nil {
		checks = append(checks, entity.CheckRange("the Group Training Bonus", *t.TypedBonus, 0, maxScore))
	}
	if t.Drill == "" {
		t.Due = 0
		return entity.FirstError(checks...)
	}
	if t.Drill = abilityName(r, t.Drill); t.Due == 0 {
		t.Due = c.after("season")
	}
	return entity.FirstError(append(checks, entity.CheckOneOf("what a group practises", t.Drill, r.Group.Drills...))...)
}

// Troop is a group's people as the rules read them. Leader has no Profile if there is none.
type Troop struct {
	Rules            *rules.Saga
	Members          []Body
	Vanguard, Leader Body
	Training         Training
}

// Mismatch says why the members cannot form a group, if any combat score spans too much among them.
func (t Troop) Mismatch() error {
	if len(t.Members) < 2 {
		return nil
	}
	for i, name := range []string{"Initiative", "Attack", "Defense", "Damage", "Soak"} {
		score := func(b Body) int {
			l := b.Line(b.Usual())
			return []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage, b.Soak("")}[i].Total()
		}
		order := func(a, b Body) int { return score(a) - score(b) }
		if low, high := slices.MinFunc(t.Members, order), slices.MaxFunc(t.Members, order); order(high, low) > t.Rules.Group.Span {
			return fmt.Errorf("%s has %s %s and %s has %s, but a group's scores must lie within %d of one another",
				high.Name, name, explain.Signed(score(high)), low.Name, explain.Signed(score(low)), t.Rules.Group.Span)
		}
	}
	return nil
}

// Leadership is the leader's score.
func (t Troop) Leadership() int {
	if t.Leader.Profile == nil {
		return 0
	}
	return t.Leader.Skill(Leadership).Total()
}

// Untrained says why the group does not count as trained, or nothing if it does.
func (t Troop) Untrained() string {
	switch {
	case t.Training.Seasons == 0:
		return "it has not trained together for a season"
	case t.Leadership() < len(t.Members):
		return fmt.Sprintf("its leader's Leadership of %d is too low for %d members", t.Leadership(), len(t.Members))
	}
	return ""
}

// CombatBonus is what a trained group puts on its Attack or Defense, given the Abilities of all but the vanguard.
func (t Troop) CombatBonus(abilities explain.Sum) explain.Sum {
	times := t.Rules.Group.LeadershipTimes
	return abilities.Become(fmt.Sprintf("to stay within %d x Leadership", times), min(abilities.Total(), times*t.Leadership()))
}

// UsualBonus is CombatBonus with everyone's usual weapon.
func (t Troop) UsualBonus() explain.Sum {
	var abilities explain.Sum
	for _, m := range t.Members {
		if m.Profile != t.Vanguard.Profile {
			abilities = abilities.Add(m.Name, m.Prowess(m.Usual()).Total())
		}
	}
	return t.CombatBonus(abilities)
}

func (t Troop) pointsStep() int {
	if t.Rules.Switches.At(rules.FastTraining) {
		return 1
	}
	return t.Rules.Group.PointsStep
}

// PointsFor is the Training Points that a bonus needs.
func (t Troop) PointsFor(bonus int) int { return t.pointsStep() * bonus * (bonus + 1) / 2 }

// TrainingBonus is the Group Training Bonus, which the saga puts in Leadership's place in a group's checks.
func (t Troop) TrainingBonus() explain.Sum {
	if typed := t.Training.TypedBonus; typed != nil {
		return explain.Of("typed", *typed)
	}
	earned := triangular(t.Training.Points, t.pointsStep())
	return explain.Of("for "+explain.Count(t.Training.Points, "Training Point", "Training Points"), earned).Become("to stay within Leadership", min(earned, t.Leadership()))
}

func (t Troop) command() explain.Sum {
	if t.Leader.Profile == nil {
		return nil
	}
	return t.Leader.Score(Pre).Add("Group Training Bonus", t.TrainingBonus().Total())
}

// lowest counts only if every member's score is positive.
func (t Troop) lowest(score func(Body) int) int {
	if len(t.Members) == 0 {
		return 0
	}
	return max(score(slices.MinFunc(t.Members, func(a, b Body) int { return score(a) - score(b) })), 0)
}

// Discipline is the modifier of a Discipline check.
func (t Troop) Discipline() explain.Sum {
	return t.command().Add("lowest Loyal", t.lowest(func(b Body) int { return b.Loyal })).
		Add("lowest "+soldiering, t.lowest(func(b Body) int { return b.Skill(soldiering).Total() }))
}

// Rally is the modifier of a Rally check.
func (t Troop) Rally() explain.Sum {
	if t.Leader.Profile == nil {
		return nil
	}
	return t.command().Join(t.Leader.Gifts(func(v *rules.Virtue) int { return v.Inspires }))
}

// Morale is the modifier of a Morale check.
func (t Troop) Morale() explain.Sum {
	return t.Rally().Add("lowest Brave", t.lowest(func(b Body) int { return b.Brave }))
}

// Trained is the group's training after one more season, which earns its leader's Leadership in points.
func (t Troop) Trained() Training {
	next := t.Training
	next.Seasons, next.Points, next.Due = min(next.Seasons+1, maxPoints), min(next.Points+t.Leadership(), maxPoints), 0
	return next
}
