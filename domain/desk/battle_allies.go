package desk

import (
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// AddAlly puts another army on a side, under that side's leader. Its own leader is entered to fight, if that is a PC.
func (d *Desk) AddAlly(id entity.ID, s battle.Side, armyID entity.ID) error {
	return d.EditBattlePlan(id, "the allies", func(p *battle.Plan) {
		p.DropAlly(armyID)
		p.Sides[s].Allies = append(p.Sides[s].Allies, armyID)
		if leader := d.current().Force(armyID).Leader; leader != nil && leader.Kind == roster.PC && leader.CheckCanFight() == nil {
			p.Enter(battle.Entrant{Character: leader.ID, Side: s})
		}
	})
}

// RemoveAlly takes an ally out of a battle's set-up, with its leader unless they lead another army there.
func (d *Desk) RemoveAlly(id, armyID entity.ID) error {
	return d.EditBattlePlan(id, "the allies", func(p *battle.Plan) {
		s := d.current()
		p.DropAlly(armyID)
		leader := s.Force(armyID).Leader
		others := slices.Concat(s.Fielded(p.Sides[battle.Attacker]).Armies(), s.Fielded(p.Sides[battle.Defender]).Armies())
		if leader != nil && !slices.ContainsFunc(others, func(a *army.Army) bool { return a.Leader == leader.ID }) {
			p.Withdraw(leader.ID)
		}
	})
}

// FieldPart says how many men each of some units sends to a battle. The rest stay behind the lines, and come to no harm.
func (d *Desk) FieldPart(id entity.ID, s battle.Side, parts []army.Detachment) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		side := b.Clone().Plan.Sides[s]
		for _, part := range parts {
			u := tx.Units.Get(part.Unit)
			if u == nil || !slices.Contains(side.Armies(), u.Army) {
				return "", entity.Refuse(errNoUnit, "the %s has no such unit", s)
			}
			if err := side.SetFielded(u, part.Men); err != nil {
				return "", err
			}
		}
		return "Change the men fielded in " + b.Name, b.EditPlan(tx.rules.Mass, func(p *battle.Plan) { p.Sides[s] = side })
	})
}
