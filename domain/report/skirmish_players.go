package report

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// playersSkirmish is a skirmish as the players know it. Both their window and their record are built from it.
type playersSkirmish struct {
	*skirmish.Skirmish
	redactor
	// ours is the players' side, or noSide.
	ours int
}

func newPlayersSkirmish(r redactor, s *skirmish.Skirmish) playersSkirmish {
	pcs := make([][]entity.ID, len(s.Setup.Sides))
	for _, f := range s.State.Fighters {
		if f.Player {
			side := s.PartyOf(f).Side
			pcs[side] = append(pcs[side], f.ID)
		}
	}
	return playersSkirmish{Skirmish: s, redactor: r, ours: r.sideOfPlayers(pcs)}
}

// isFriend reports whether a party is on the players' side, or has a PC whom they know of.
func (p playersSkirmish) isFriend(party *skirmish.Party) bool {
	isKnownPC := func(id entity.ID) bool { return p.Fighter(id).Player && !p.isHidden(id) }
	return int(party.Side) == p.ours || slices.ContainsFunc(party.Members, isKnownPC)
}

// seenMembers lists those of a party whom the players know of. They know of no latecomer, and of no foe in hiding.
func (p playersSkirmish) seenMembers(party *skirmish.Party) []entity.ID {
	if party.Arrives > p.State.Round || p.InHiding(party) && !p.isFriend(party) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(party.Members), p.isHidden)
}

func (p playersSkirmish) allHidden(ids []entity.ID) bool {
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id entity.ID) bool { return !p.isHidden(id) })
}

// call is the players' skirmish.Namer.
func (p playersSkirmish) call(members []entity.ID, known string) string {
	if p.allHidden(members) {
		return hiddenName
	}
	return known
}

// notice reports whether the players are told of an event. A hidden character's is told only if it is aimed at
// someone they know, and not at the character's own group.
func (p playersSkirmish) notice(e event.Event) bool {
	targets := e.Targets()
	return !p.allHidden(e.Actors()) || len(targets) > 0 && !p.allHidden(targets) && !slices.Contains(targets, e.Actor)
}

// tell puts in words what the players may know of an entry. It is empty if that is nothing.
func (p playersSkirmish) tell(entry *combat.LogEntry) string {
	public := event.OnlyPublic(entry.Events)
	if len(public) == 1 && public[0].Kind == event.Untyped {
		return p.text(public[0].Text)
	}
	noticed := slices.DeleteFunc(slices.Clone(public), func(e event.Event) bool { return !p.notice(e) })
	// What comes of a hidden character's step would make no sense without the step.
	if len(noticed) > 0 && skirmish.IsTitle(public[0]) && !p.notice(public[0]) {
		noticed = slices.Insert(noticed, 0, public[0])
	}
	return p.Headline(noticed, p.call)
}

// publicLog is a log as the players may read it.
func (p playersSkirmish) publicLog(log []*combat.LogEntry) (public []*combat.LogEntry) {
	for _, e := range log {
		if text := p.tell(e); text != "" {
			public = append(public, &combat.LogEntry{Round: e.Round, Text: text})
		}
	}
	return public
}

// skirmisher is a fighter's arms and losses as the players know them. Only a PC's scores are given.
func (p playersSkirmish) skirmisher(f *skirmish.Fighter) (arms, losses string, seen bool) {
	party := p.PartyOf(f)
	switch {
	case !slices.Contains(p.seenMembers(party), f.ID):
		return "", "", false
	case f.Player:
		return scoresOf(p.Skirmish, f), p.Losses(f), true
	case p.isFriend(party):
		return explain.Capital(p.Line(f).Weapon), p.Losses(f), true
	}
	return explain.Capital(p.Line(f).Weapon), p.VisibleLosses(f), true
}
