package rules

import (
	"testing"

	"muster/domain/must"
)

func TestConditionsThatShareAShortcutAreToldApart(t *testing.T) {
	first, second := Condition{ID: "dazed", Name: "Dazed"}, Condition{ID: "dozed", Name: "Dozed"}
	must.Equal(t, "the slot", slotOf(second.ID), slotOf(first.ID))
	core := &D20{Conditions: []Condition{first, second}}
	fight := NewFight(true, &Duel{D20: core}, &OSRIC{D20: new(D20), Magic: new(Magic)})
	for _, c := range core.Conditions {
		must.Equal(t, "the condition", fight.D20.Condition(c.ID).Name, c.Name)
		must.Equal(t, "its name in a sentence", fight.D20.ConditionName(c.ID), c.ID)
	}
	must.Equal(t, "one that the rules lack", fight.D20.ConditionName("dized"), "dized")
}
