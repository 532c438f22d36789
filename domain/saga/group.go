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

const maxPoints = 9999

// Group is people who fight as one. A published Group is immutable.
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
func (g Group) Key() entity.ID { return g.ID }

// Clone returns a copy that is safe to edit.
func (g *Group) Clone() *Group {
	clone := *g
	clone.Members = slices.Clone(g.Members)
	return &clone
}

// Dismiss takes a member out.
func (g *Group) Dismiss(id entity.ID) {
	g.Members = slices.DeleteFunc(g.Members, func(member entity.ID) bool { return member == id })
	g.fillRoles()
}

// fillRoles gives a role that nobody in the group has to its first member.
func (g *Group) fillRoles() {
	for _, role := range []*entity.ID{&g.Vanguard, &g.Leader} {
		if len(g.Members) == 0 {
			g.Members = nil
			*role = 0
		} else if !slices.Contains(g.Members, *role) {
			*role = g.Members[0]
		}
	}
}

// Normalise tidies the group and refuses one that is out of bounds. A drill just taken up starts its season today.
func (g *Group) Normalise(r *rules.Saga, c Clock) error {
	g.Name = entity.Tidy(g.Name)
	g.fillRoles()
	t := &g.Training
	checks := []error{
		entity.CheckName("a group", g.Name),
		entity.CheckRange("Training Points", t.Points, 0, maxPoints),
		entity.CheckRange("the seasons of training", t.Seasons, 0, maxPoints),
	}
	if len(g.Members) > r.Group.Most {
		checks = append(checks, entity.Refuse(entity.ErrOutOfRange, "a group has at most %d members", r.Group.Most))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(g.Members))); len(distinct) < len(g.Members) {
		checks = append(checks, errors.New("nobody can be in a group twice"))
	}
	if t.TypedBonus != nil {
		checks = append(checks, entity.CheckRange("the Group Training Bonus", *t.TypedBonus, 0, maxScore))
	}
	if t.Drill == "" {
		t.Due = 0
		return entity.FirstError(checks...)
	}
	t.Drill = abilityName(r, t.Drill)
	if t.Due == 0 {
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
			l := b.Line(b.UsualArms())
			return []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage, b.Soak("")}[i].Total()
		}
		order := func(a, b Body) int { return score(a) - score(b) }
		low, high := slices.MinFunc(t.Members, order), slices.MaxFunc(t.Members, order)
		if score(high)-score(low) > t.Rules.Group.Span {
			return entity.Refuse(ErrMismatch, "%s has %s %s and %s has %s, but a group's scores must lie within %d of one another",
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
	return t.Leader.AbilityScore(Leadership).Total()
}

// WhyUntrained says why the group does not count as trained, or nothing if it does.
func (t Troop) WhyUntrained() string {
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
	label := fmt.Sprintf("to stay within %d x Leadership", t.Rules.Group.LeadershipTimes)
	return abilities.AdjustTo(label, min(abilities.Total(), t.MostBonus()))
}

// MostBonus is the greatest combat bonus that the leader can command.
func (t Troop) MostBonus() int { return t.Rules.Group.LeadershipTimes * t.Leadership() }

// UsualBonus is the group's combat bonus when everyone has their usual weapon.
func (t Troop) UsualBonus() explain.Sum {
	var abilities explain.Sum
	for _, m := range t.Members {
		if m.Profile != t.Vanguard.Profile {
			abilities = abilities.Add(m.Name, m.WeaponAbility(m.UsualArms()).Total())
		}
	}
	return t.CombatBonus(abilities)
}

func (t Troop) pointsStep() int {
	if t.Rules.Switches.Has(rules.FastTraining) {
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
	points := explain.Count(t.Training.Points, "Training Point", "Training Points")
	return explain.Of("for "+points, earned).AdjustTo("to stay within Leadership", min(earned, t.Leadership()))
}

func (t Troop) leaderScore() explain.Sum {
	if t.Leader.Profile == nil {
		return nil
	}
	return t.Leader.Score(Pre).Add("Group Training Bonus", t.TrainingBonus().Total())
}

// lowest is the least of the members' scores, or 0 if that is negative.
func (t Troop) lowest(score func(Body) int) int {
	if len(t.Members) == 0 {
		return 0
	}
	return max(score(slices.MinFunc(t.Members, func(a, b Body) int { return score(a) - score(b) })), 0)
}

// Discipline is the modifier of a Discipline check.
func (t Troop) Discipline() explain.Sum {
	return t.leaderScore().Add("lowest Loyal", t.lowest(func(b Body) int { return b.Loyal })).
		Add("lowest "+soldiering, t.lowest(func(b Body) int { return b.AbilityScore(soldiering).Total() }))
}

// Rally is the modifier of a Rally check.
func (t Troop) Rally() explain.Sum {
	if t.Leader.Profile == nil {
		return nil
	}
	return t.leaderScore().Join(t.Leader.VirtueBonus(func(v *rules.Virtue) int { return v.Inspires }))
}

// Morale is the modifier of a Morale check.
func (t Troop) Morale() explain.Sum {
	return t.Rally().Add("lowest Brave", t.lowest(func(b Body) int { return b.Brave }))
}

// AfterSeason is the group's training after one more season, which earns its leader's Leadership in points.
func (t Troop) AfterSeason() Training {
	next := t.Training
	next.Seasons = min(next.Seasons+1, maxPoints)
	next.Points = min(next.Points+t.Leadership(), maxPoints)
	next.Due = 0
	return next
}
