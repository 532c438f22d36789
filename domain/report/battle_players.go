package report

import (
	"muster/domain/battle"
	"muster/domain/event"
)

// playersBattle is a battle as the players know it. Both their window and their summary are built from it.
type playersBattle struct {
	*battle.Battle
	redactor
	log []*battle.Entry
	// ours is nil if the players have no side, and then no army's figures are shown.
	ours *battle.Side
}

func newPlayersBattle(r redactor, b *battle.Battle, log []*battle.Entry) playersBattle {
	return playersBattle{Battle: b, redactor: r, log: battle.EntriesInForce(log), ours: r.battleSide(b)}
}

func (p playersBattle) isOurs(side battle.Side) bool { return p.ours != nil && *p.ours == side }

// heroes lists the characters whom the players know of.
func (p playersBattle) heroes() (known []*battle.Hero) {
	for i := range p.State.Heroes {
		if h := &p.State.Heroes[i]; !p.isHidden(h.ID) {
			known = append(known, h)
		}
	}
	return known
}

// happenings lists the public events, oldest first, in runs that have one entry and one Actor.
// Those of hidden characters are left out.
func (p playersBattle) happenings() (runs [][]event.Event) {
	for _, entry := range p.log {
		first := len(runs)
		for _, e := range entry.PublicEvents() {
			e.Text = p.text(e.Text)
			switch last := len(runs) - 1; {
			case p.isHidden(e.Actor):
			case last >= first && runs[last][0].Actor == e.Actor:
				runs[last] = append(runs[last], e)
			default:
				runs = append(runs, []event.Event{e})
			}
		}
	}
	return runs
}
