package randomplay

import (
	"errors"
	"fmt"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Size is how much has happened in a campaign.
type Size struct{ Characters, Armies, Battles, Fights, Actions int }

// Usual is a campaign after a few years of weekly play, times a factor.
func Usual(times int) Size {
	return Size{Characters: 100 * times, Armies: 20 * times, Battles: 50 * times, Fights: 100 * times, Actions: 5000 * times}
}

// partySize is how many of the characters are PCs, at any size.
const partySize = 6

// Grow plays an empty campaign up to a size, one action at a time as in the
// window: battles turn by turn and fights round by round, with lessons and
// bookkeeping between. It makes more actions if the fighting takes more.
func Grow(d *desk.Desk, size Size) error {
	p := &driver{gm: newGM(d, 1, 0)}
	c := d.Campaign
	p.playUntil(func() bool { return len(c().Characters.All()) >= size.Characters }, func() error {
		if len(c().Characters.All()) < partySize {
			return errorOf(p.addCharacter(roster.PC))
		}
		return errorOf(p.addCharacter(roster.NPC))
	})
	p.playUntil(func() bool { return len(c().Armies.All()) >= size.Armies }, p.addArmy)
	for fought := 0; fought < size.Fights && p.err == nil; fought++ {
		// Battles, and below the other actions, keep in proportion to the fights.
		for len(c().Battles.All())*size.Fights < (fought+1)*size.Battles && p.err == nil {
			p.finish(p.advanceBattle, func() bool { return p.openBattle() == nil })
		}
		// Of ten fights, most are duels.
		switch fought % 10 {
		case 1, 6:
			p.finish(p.advanceMelee, func() bool { return p.openMelee() == nil })
		case 2, 7:
			p.finish(p.advanceSaga, func() bool { return p.openSkirmish() == nil })
		default:
			p.finish(p.advanceDuel, func() bool { return p.openDuel() == nil })
		}
		isHurt := func(c *roster.Character) bool { return c.HP < c.MaxHP || c.Status != roster.Active }
		for _, hurt := range c().Characters.Where(isHurt) {
			_ = p.try(func() error { return p.revive(hurt.ID) }) // the hurt can stay so
		}
		caughtUp := func() bool { return p.actions*size.Fights >= (fought+1)*size.Actions && c().Settings.Pending == nil }
		p.playUntil(caughtUp, func() error {
			if c().Settings.Pending != nil || p.oneIn(20) {
				return p.advanceSchool()
			}
			return p.makeSmallEdit()
		})
	}
	return p.err
}

// driver counts the actions made, and keeps the refusal that brought play to a stop.
type driver struct {
	gm
	actions int
	err     error
}

// try makes a move, and reports why it saved nothing if it did not.
func (p *driver) try(m move) error {
	before := p.History().Revision
	if err := m(); p.History().Revision == before {
		return errors.Join(errors.New("nothing changed"), err)
	}
	p.actions++
	return nil
}

func (p *driver) playUntil(done func() bool, m move) {
	const patience = 100
	for idle := 0; p.err == nil && !done(); idle++ {
		if err := p.try(m); err == nil {
			idle = 0
		} else if idle > patience {
			p.err = fmt.Errorf("play is stuck after %d actions: %w", p.actions, err)
		}
	}
}

// finish begins a battle or a fight, and plays it to the end.
func (p *driver) finish(onward move, over func() bool) {
	p.playUntil(func() bool { return !over() }, onward)
	p.playUntil(over, onward)
}

// endEverything ends every running battle and fight.
func (g gm) endEverything() error {
	for _, place := range g.Campaign().RunningPlaces() {
		if err := g.EndNow(place.Key()); err != nil {
			return err
		}
	}
	return nil
}

// PitchedBattle ends whatever is running, and begins a battle of six heroes who are too hardy to fall, between
// hosts that fight on until nightfall.
func PitchedBattle(d *desk.Desk) (id entity.ID, err error) {
	c := d.Campaign()
	g := newGM(d, 1, uint64(len(c.Battles.All())))
	heroes := c.Characters.All()[:partySize]
	var hosts [2]*army.Army
	moves := []move{g.endEverything}
	for _, hero := range heroes {
		moves = append(moves, func() error {
			return g.edit(hero.ID, "health", func(c *roster.Character) {
				c.Status = roster.Active
				c.HP, c.MaxHP = 900, 900
			})
		})
	}
	for i, name := range []string{"The Great Host", "The Horde"} {
		moves = append(moves, func() error {
			hosts[i], err = c.ArmyNames().Find(name)
			if err == nil {
				return nil
			}
			host, err := g.AddArmy(army.Army{Name: name})
			if err != nil {
				return err
			}
			hosts[i] = g.Campaign().Armies.Get(host)
			return errorOf(g.AddUnit(host, army.NewUnit("Foot", 400)))
		})
	}
	err = g.inOneStep(append(moves,
		func() (err error) {
			id, err = g.planBattle(hosts[battle.Attacker], hosts[battle.Defender], heroes)
			return err
		},
		func() error { return g.SetBattleScale(id, 1) },
		func() error { return g.BeginBattle(id) })...)
	return id, err
}
