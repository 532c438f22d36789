package d20

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/rules"
)

// OwnEffect is a condition of the GM's own devising. Each figure is added, so an AC below 0 is the better.
type OwnEffect struct {
	Label  string `json:"label,omitzero"`
	ToHit  int    `json:"to_hit,omitzero"`
	Damage int    `json:"damage,omitzero"`
	AC     int    `json:"ac,omitzero"`
	Saves  int    `json:"saves,omitzero"`
}

// rule is the effect as one of the rules' conditions would be.
func (o OwnEffect) rule(id string) rules.Condition {
	return rules.Condition{
		ID: id, Name: o.Label, Ends: rules.EndsAfterRounds, ToHit: o.ToHit, Damage: o.Damage, AC: o.AC, Saves: o.Saves,
		Traits: []rules.ConditionTrait{rules.Unnoticed},
	}
}

func (o OwnEffect) check(rounds int) error {
	const most = 50
	return entity.FirstError(
		entity.CheckName("an effect", o.Label),
		entity.CheckRange("rounds", rounds, 1, 1000),
		entity.CheckRange("the modifier to hit", o.ToHit, -most, most),
		entity.CheckRange("the modifier to damage", o.Damage, -most, most),
		entity.CheckRange("the change to AC", o.AC, -most, most),
		entity.CheckRange("the modifier to saves", o.Saves, -most, most),
	)
}

// AddOwnEffect puts an effect on some fighters for so many rounds, of which the action's is the first.
// It takes the place of any of the same label. The entry that it gives is for the GM alone.
func (a *Action) AddOwnEffect(o OwnEffect, rounds int, fighters []*Fighter) (combat.LogEntry, error) {
	o.Label = entity.Tidy(o.Label)
	if err := o.check(rounds); err != nil {
		return combat.LogEntry{}, err
	}
	if len(fighters) == 0 {
		return combat.LogEntry{}, Forbid("choose whom the effect is on")
	}
	c := Condition{ID: "own:" + entity.Fold(o.Label), Stacks: 1, Since: a.Round, Until: a.Round + rounds - 1, Own: o}
	names := map[entity.ID]string{}
	for _, f := range fighters {
		f.RemoveCondition(c.ID)
		f.Conditions = append(f.Conditions, c)
		names[f.ID] = f.Name
		a.Log("%s: %s.", f.Name, c.Describe(a.Core, 0))
	}
	group := NameGroup(GM(func(id entity.ID) string { return names[id] }), idsOf(fighters))
	return combat.LogEntry{Text: fmt.Sprintf("%s: %s.", c.Describe(a.Core, a.Round), group), Lines: a.Lines}, nil
}
