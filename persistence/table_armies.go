package persistence

import (
	"muster/domain/army"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/dice"
	"muster/domain/entity"
)

type armyRow struct {
	ID       entity.ID
	Name     string
	LeaderID *entity.ID
	Casters  jsonColumn[[]int]
	Notes    string
	Post     jsonColumn[army.Post]
	Record   jsonColumn[[]army.Entry]

	PaymasterID *entity.ID
	WagesSince  calendar.Day
	WagesOwed   int
}

func (armyRow) TableName() string { return "armies" }

var armies = mapping[army.Army, armyRow]{
	delta: func(c *campaign.Change) *entity.Delta[army.Army] { return &c.Armies },
	toRow: func(_ session, a *army.Army) (armyRow, error) {
		return armyRow{
			ID: a.ID, Name: a.Name, LeaderID: toForeignKey(a.Leader), Casters: asJSON(a.Casters), Notes: a.Notes,
			Post: asJSON(a.Post), Record: asJSON(a.Record),
			PaymasterID: toForeignKey(a.Pay.Paymaster), WagesSince: a.Pay.Since, WagesOwed: a.Pay.Owed,
		}, nil
	},
	fromRow: func(_ session, r armyRow) (*army.Army, error) {
		return &army.Army{
			ID: r.ID, Name: r.Name, Leader: fromForeignKey(r.LeaderID), Casters: r.Casters.value, Notes: r.Notes,
			Post: r.Post.value, Record: r.Record.value,
			Pay: army.Pay{Paymaster: fromForeignKey(r.PaymasterID), Since: r.WagesSince, Owed: r.WagesOwed},
		}, nil
	},
}

type unitRow struct {
	ID           entity.ID
	ArmyID       entity.ID
	Name         string
	Creature     string
	Troop        string
	Strength     int
	Present      int
	Wounded      int
	HitDice      string
	Armour       string
	Polearm      bool
	Missile      bool
	Mount        string
	Extra        int
	StatedAP     int
	ImportedAs   string
	RecoveryMen  int
	RecoveryDays int
	OwnWage      *int
	Service      jsonColumn[army.Service]
}

func (unitRow) TableName() string { return "units" }

var units = mapping[army.Unit, unitRow]{
	delta: func(c *campaign.Change) *entity.Delta[army.Unit] { return &c.Units },
	toRow: func(_ session, u *army.Unit) (unitRow, error) {
		return unitRow{
			ID: u.ID, ArmyID: u.Army, Name: u.Name, Strength: u.Full, Present: u.Present, Wounded: u.Wounded,
			Creature: u.Creature, Troop: u.Troop,
			HitDice: u.HitDice.String(), Armour: u.Armour, Polearm: u.Polearm, Missile: u.Missile, Mount: u.Mount,
			Extra: u.Extra, StatedAP: u.StatedAP, ImportedAs: u.ImportedAs, RecoveryMen: u.Recovery.Men, RecoveryDays: u.Recovery.Days,
			OwnWage: u.OwnWage, Service: asJSON(u.Service),
		}, nil
	},
	fromRow: func(_ session, r unitRow) (*army.Unit, error) {
		hitDice, err := dice.ParseHitDice(r.HitDice)
		return &army.Unit{
			ID: r.ID, Army: r.ArmyID, Name: r.Name, Full: r.Strength, Present: r.Present, Wounded: r.Wounded, HitDice: hitDice,
			Creature: r.Creature, Troop: r.Troop,
			Armour: r.Armour, Polearm: r.Polearm, Missile: r.Missile, Mount: r.Mount, Extra: r.Extra, StatedAP: r.StatedAP,
			ImportedAs: r.ImportedAs, Recovery: army.Recovery{Men: r.RecoveryMen, Days: r.RecoveryDays},
			OwnWage: r.OwnWage, Service: r.Service.value,
		}, err
	},
}
