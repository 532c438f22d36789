package skirmish

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/saga"
)

// tags collects the phrases that hold.
type tags []string

func (t *tags) add(holds bool, format string, args ...any) {
	if holds {
		*t = append(*t, fmt.Sprintf(format, args...))
	}
}

func (s *Skirmish) situationTags(g Situation) (t tags) {
	r := s.Rules
	t.add(g.Difficult, "difficult ground")
	t.add(g.Hazard > 0, "hazard (%s)", explain.Count(g.Hazard, "botch die", "botch dice"))
	t.add(g.High, "higher ground")
	t.add(g.Cover > 0, "%s", explain.Lower(r.Cover[g.Cover].Name))
	t.add(g.Concealment > 0, "%s", explain.Lower(r.Concealment[g.Concealment].Name))
	t.add(g.Hidden, "hidden")
	t.add(g.Crowding > 0, "%s", explain.Lower(r.Crowding[g.Crowding].Name))
	t.add(g.Cramped > 0, "tight quarters (-%d)", g.Cramped)
	t.add(g.Surface != "", "%s ground", g.Surface)
	t.add(g.DefenceLimit == OnlyDefense, "cannot evade")
	t.add(g.DefenceLimit == OnlyEvasion, "can only evade")
	t.add(g.NoShield, "shield no help")
	t.add(g.Modifier != 0, "%s on defence", explain.Signed(g.Modifier))
	t.add(g.Diceless, "diceless")
	return t
}

// TurnState says where a party is in the round: acting, holding an action, done, or nothing while it waits.
func (s *Skirmish) TurnState(p *Party) string {
	switch {
	case s.Phase != combat.Fighting || !s.takesTurns(p):
	case p.ID == s.State.Turn:
		return "Acts now"
	case p.Held:
		return "Holding"
	case p.Acted:
		return "Has acted"
	}
	return ""
}

// GroupProblems says what is amiss with a group.
func (s *Skirmish) GroupProblems(p *Party) []string {
	var t tags
	if p.Group && s.inPlay(p) {
		t.add(p.Nerve != Steady, "%s", p.Nerve.Label())
		t.add(p.Vanguard == 0, "no vanguard")
		t.add(p.Leader == 0, "no leader")
	}
	return t
}

// Tags says in a few words each what bears on a party, its Troubles first.
func (s *Skirmish) Tags(p *Party) []string {
	t := tags(s.GroupProblems(p))
	t.add(p.Gone != "", "%s", p.Gone)
	t.add(p.Arrives > s.State.Round, "arrives in round %d", p.Arrives)
	if !s.inPlay(p) {
		return t
	}
	t.add(p.Held, "holds an action")
	t.add(p.HeldFast && !p.Held, "holds a fast action")
	t.add(p.ExertsDefence, "exerts on defence")
	if task := p.Task; task != nil {
		t.add(task.Defending != 0, "set to %s", explain.Lower(task.Name))
		t.add(task.Defending == 0, "%s left to %s", explain.Count(task.Left, "round", "rounds"), explain.Lower(task.Name))
	}
	bonus := s.groupBonus(p)
	t.add(bonus > 0, "%s on %s", explain.Signed(bonus), p.bonusOn())
	var foes []string
	for _, id := range p.Engaged {
		foes = append(foes, s.Party(id).Name)
	}
	t.add(foes != nil, "in melee with %s", explain.List(foes, "and"))
	return append(t, s.situationTags(p.Situation)...)
}

// FighterState sums up a fighter: health, posture and mount.
func (s *Skirmish) FighterState(f *Fighter) string {
	if horse := s.horse(f); horse != nil && s.isUp(f) {
		return s.OwnState(f) + ", on " + horse.Name
	}
	return s.OwnState(f)
}

// OwnState is a FighterState that names nobody else.
func (s *Skirmish) OwnState(f *Fighter) string {
	t := tags{cmp.Or(string(f.Status), s.Body(f).Condition())}
	if !s.isUp(f) {
		return t[0]
	}
	t.add(f.Posture != "", "%s", f.Posture)
	t.add(f.Hold.Kind != "", "%s", f.Hold.state())
	t.add(f.Bound, "bound")
	t.add(f.Raging, "berserk")
	t.add(f.Aside, "standing aside")
	t.add(f.Ready, "ready to shoot")
	t.add(f.Panicked, "panicked")
	t.add(f.Gait > 0 && f.Rider != 0, "at a %s", s.Rules.Gaits[f.Gait].Name)
	return strings.Join(t, ", ")
}

// Line is a fighter's scores with what they have in hand.
func (s *Skirmish) Line(f *Fighter) saga.Line { return s.Body(f).Line(*s.weapon(f), *s.shield(f)) }
