package main

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
)

// allyFlags say which further armies join each side of a battle, and which units send only some of their men.
type allyFlags struct {
	AttackerAlly  []string `sep:"none" placeholder:"ARMY" help:"Another army, under the attacker's leader."`
	DefenderAlly  []string `sep:"none" placeholder:"ARMY"`
	AttackerSends []string `sep:"none" placeholder:"UNIT=MEN" help:"A unit sends only so many men. An ally's is named as 'Foot (Blues)'."`
	DefenderSends []string `sep:"none" placeholder:"UNIT=MEN"`
}

// apply adds the allies to a battle's set-up, and then holds men back.
func (f *allyFlags) apply(s *session, id entity.ID) error {
	allies := [2][]string{f.AttackerAlly, f.DefenderAlly}
	sends := [2][]string{f.AttackerSends, f.DefenderSends}
	for _, side := range battle.Sides() {
		if err := each(allies[side], func(name string) error { return s.addAlly(id, side, name) }); err != nil {
			return err
		}
		units := s.Campaign().Fielded(s.Campaign().Battles.Get(id).Plan.Sides[side]).Units
		parts, err := readDetachments(fmt.Sprintf("--%s-sends", side), sends[side], func(name string) (entity.ID, error) {
			u, err := entity.Find("unit", name, units, func(u *army.Unit) string { return u.Name })
			if err != nil {
				return 0, err
			}
			return u.ID, nil
		})
		if err != nil {
			return err
		}
		if err := s.FieldPart(id, side, parts); err != nil {
			return err
		}
	}
	return nil
}

// addAlly enters no leader, as only --hero and --support enter anyone.
func (s *session) addAlly(id entity.ID, side battle.Side, name string) error {
	return s.withArmy(name, func(ally entity.ID) error {
		return s.EditBattlePlan(id, "the allies", func(p *battle.Plan) {
			if !slices.Contains(p.Sides[side].Allies, ally) {
				p.Sides[side].Allies = append(p.Sides[side].Allies, ally)
			}
		})
	})
}

// noteProposals tells of the circumstances that each side has earned, and was not given.
func (s *session) noteProposals(plan *battle.Plan) {
	inputs := s.PlanInputs(plan)
	for _, side := range battle.Sides() {
		for _, p := range plan.Proposals(inputs, side, s.Campaign().Settings.Today) {
			const format = "Proposed for %s, and not counted: --%s-has %s. %s"
			s.note(fmt.Sprintf(format, inputs.Forces[side].Army.Name, side, p.Circumstance, p.Why))
		}
	}
}
