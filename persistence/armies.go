package persistence

import (
	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/dice"
	"muster/domain/entity"
)

type armyRow struct {
	ID       entity.ID         `json:"id"`
	Name     string            `json:"name"`
	LeaderID *entity.ID        `json:"leader_id"`
	Casters  jsonColumn[[]int] `json:"casters"`
	Notes    string            `json:"notes"`
}

func (armyRow) TableName() string { return "armies" }

var armies = mapping[army.Army, armyRow]{
	delta: func(c *campaign.Change) *entity.Delta[army.Army] { return &c.Armies },
	toRow: func(_ session, a *army.Army) (armyRow, error) {
		return armyRow{ID: a.ID, Name: a.Name, LeaderID: toForeignKey(a.Leader), Casters: asJSON(a.Casters), Notes: a.Notes}, nil
	},
	fromRow: func(_ session, r armyRow) (*army.Army, error) {
		return &army.Army{ID: r.ID, Name: r.Name, Leader: fromForeignKey(r.LeaderID), Casters: r.Casters.value, Notes: r.Notes}, nil
	},
}

type unitRow struct {
	ID       entity.ID `json:"id"`
	ArmyID   entity.ID `json:"army_id"`
	Name     string    `json:"name"`
	Strength int       `json:"strength"`
	Present  int       `json:"present"`
	Wounded  int       `json:"wounded"`
	HitDice  string    `json:"hit_dice"`
	Armour   string    `json:"armour"`
	Polearm  bool      `json:"polearm"`
	Missile  bool      `json:"missile"`
	Mount    string    `json:"mount"`
	Extra    int       `json:"extra"`
	StatedAP int       `json:"stated_ap"`
}

func (unitRow) TableName() string { return "units" }

var units = mapping[army.Unit, unitRow]{
	delta: func(c *campaign.Change) *entity.Delta[army.Unit] { return &c.Units },
	toRow: func(_ session, u *army.Unit) (unitRow, error) {
		return unitRow{
			ID: u.ID, ArmyID: u.Army, Name: u.Name, Strength: u.Full, Present: u.Present, Wounded: u.Wounded, HitDice: u.HitDice.String(),
			Armour: u.Armour, Polearm: u.Polearm, Missile: u.Missile, Mount: u.Mount, Extra: u.Extra, StatedAP: u.StatedAP,
		}, nil
	},
	fromRow: func(_ session, r unitRow) (*army.Unit, error) {
		hitDice, err := dice.ParseHitDice(r.HitDice)
		return &army.Unit{
			ID: r.ID, Army: r.ArmyID, Name: r.Name, Full: r.Strength, Present: r.Present, Wounded: r.Wounded, HitDice: hitDice,
			Armour: r.Armour, Polearm: r.Polearm, Missile: r.Missile, Mount: r.Mount, Extra: r.Extra, StatedAP: r.StatedAP,
		}, err
	},
}
