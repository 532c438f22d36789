package persistence

import (
	"muster/domain/bestiary"
	"muster/domain/campaign"
	"muster/domain/entity"
)

type creatureRow struct {
	ID        entity.ID
	Name      string
	StatBlock jsonColumn[bestiary.Creature]
}

func (creatureRow) TableName() string { return "creatures" }

var creatures = mapping[bestiary.Creature, creatureRow]{
	delta: func(c *campaign.Change) *entity.Delta[bestiary.Creature] { return &c.Creatures },
	toRow: func(_ session, c *bestiary.Creature) (creatureRow, error) {
		return creatureRow{ID: c.ID, Name: c.Name, StatBlock: asJSON(*c)}, nil
	},
	fromRow: func(_ session, r creatureRow) (*bestiary.Creature, error) {
		c := r.StatBlock.value
		c.ID = r.ID
		c.Name = r.Name
		return &c, nil
	},
}
