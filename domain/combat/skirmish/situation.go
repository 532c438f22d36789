package skirmish

import (
	"cmp"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The event of light and weather.
var sightChanged = title("sight-changed", "The sight is now: {what}")

// DefenceLimit is which defences the GM allows.
type DefenceLimit string

// The limits on a defence. With none, the better of Defense and Evasion is used in melee.
const (
	OnlyDefense DefenceLimit = "defense"
	OnlyEvasion DefenceLimit = "evasion"
)

// Situation is where a party stands, as the GM sees it. Cover, Concealment and Crowding are rows of the rules' tables.
type Situation struct {
	Difficult bool `json:"difficult,omitzero"`
	High      bool `json:"high,omitzero"`
	Hidden    bool `json:"hidden,omitzero"`
	// Hazard is botch dice on every stress roll. Cramped comes off Attack and Defense with a long weapon.
	Hazard      int `json:"hazard,omitzero"`
	Cramped     int `json:"cramped,omitzero"`
	Cover       int `json:"cover,omitzero"`
	Concealment int `json:"concealment,omitzero"`
	Crowding    int `json:"crowding,omitzero"`
	// Surface is HardGround, SoftGround or empty, for a fall from a horse.
	Surface      string       `json:"surface,omitzero"`
	DefenceLimit DefenceLimit `json:"guard,omitzero"`
	// Modifier is on every defence, as for being unaware.
	Modifier int  `json:"modifier,omitzero"`
	NoShield bool `json:"no_shield,omitzero"`
	Diceless bool `json:"diceless,omitzero"`
}

// SetPosition changes a party's situation.
func (s *Skirmish) SetPosition(party int, to Situation) error {
	p := s.Party(party)
	if err := s.expect(combat.Fighting); err != nil || p == nil {
		return cmp.Or(err, ErrNotInSkirmish)
	}
	if to.Diceless && s.Front(p).Player {
		return entity.Refuse(ErrNotAllowed, "in the saga, only NPCs defend without a die")
	}
	if err := entity.FirstError(
		entity.CheckRange("the hazard's botch dice", to.Hazard, 0, 10),
		entity.CheckRange("the penalty for tight quarters", to.Cramped, 0, 3),
		entity.CheckRange("the modifier", to.Modifier, -maxFigure, maxFigure),
		entity.CheckRange("the cover", to.Cover, 0, len(s.Rules.Cover)-1),
		entity.CheckRange("the concealment", to.Concealment, 0, len(s.Rules.Concealment)-1),
		entity.CheckRange("the crowding", to.Crowding, 0, len(s.Rules.Crowding)-1),
	); err != nil {
		return err
	}
	p.Situation = to
	s.logForGM("the situation of %s is %s.", p.Name, cmp.Or(strings.Join(s.situationTags(to), ", "), "nothing special"))
	return nil
}

// SetLightAndWeather changes the light and weather.
func (s *Skirmish) SetLightAndWeather(f Field) error {
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	s.Setup.Field = f
	s.log.Add(s.State.Round, s.entryOf(sightChanged.of(nil).about(explain.Lower(cmp.Or(f.Sight, "clear")))))
	return f.check(s.Rules)
}

func (s *Skirmish) sight() rules.Visibility {
	for i := range s.Rules.Sights {
		if s.Rules.Sights[i].Name == s.Setup.Field.Sight {
			return s.Rules.Sights[i]
		}
	}
	return rules.Visibility{}
}

// sightRow is the row of concealment that the light and weather give at some range.
func (s *Skirmish) sightRow(paces int) (row int) {
	for _, farthest := range s.sight().Paces {
		if paces > farthest {
			row++
		}
	}
	return row
}

// concealment is the row that hides a blow's target, or one past the last for a target out of sight.
func (s *Skirmish) concealment(b blow) int {
	row := s.sightRow(0)
	if b.missile {
		row = s.sightRow(max(b.Figure, 0))
	}
	if b.peered {
		row--
	}
	return max(row, s.riderOrSelf(b.at).Situation.Concealment)
}

// concealmentAt is a row of the table of concealment, or its last for a target out of sight.
func (s *Skirmish) concealmentAt(row int) rules.Concealment {
	return s.Rules.Concealment[min(row, len(s.Rules.Concealment)-1)]
}
