package randomplay

import (
	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
)

// Whole is a campaign with every finished battle and fight read, so that it compares equal before and after reopening.
func Whole(d *desk.Desk) *campaign.Campaign {
	c := d.Campaign()
	c.Battles = readAll(c.Battles)
	c.Duels = readAll(c.Duels)
	c.Melees = readAll(c.Melees)
	c.Skirmishes = readAll(c.Skirmishes)
	return c
}

func readAll[T entity.Entity](a campaign.Archive[T]) (read campaign.Archive[T]) {
	for _, row := range a.All() {
		read.Put(row)
	}
	return read
}
