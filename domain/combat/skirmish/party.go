package skirmish

import (
	"math"
	"math/bits"
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

// Party is whoever acts on one Initiative: a group, one person or a horse.
type Party struct {
	// ID counts from 1.
	ID      int         `json:"id,omitzero"`
	Name    string      `json:"name,omitzero"`
	Side    Side        `json:"side,omitzero"`
	Members []entity.ID `json:"members,omitzero"`
	// Vanguard and Leader are 0 while a group has none.
	Vanguard entity.ID `json:"vanguard,omitzero"`
	Leader   entity.ID `json:"leader,omitzero"`
	// Gone says how the party left the field, if it has. Arrives is the round in which a latecomer joins.
	Gone      string    `json:"gone,omitzero"`
	Arrives   int       `json:"arrives,omitzero"`
	Situation Situation `json:"ground,omitzero"`

	// Roll is the Initiative die, kept apart from its modifier. It is replaced, never edited.
	Roll *Initiative `json:"roll,omitzero"`
	// Using is the spell, power or natural weapon that the modifier follows, in place of the weapon in hand.
	Using string `json:"means,omitzero"`

	// Begun and Acted are of this round's turn. The rest lasts until the next turn begins.
	Begun         bool `json:"begun,omitzero"`
	Acted         bool `json:"acted,omitzero"`
	FastActions   int  `json:"fast,omitzero"`
	HorseActed    bool `json:"spurred,omitzero"`
	Exerted       bool `json:"exerted,omitzero"`
	ExertsDefence bool `json:"braced,omitzero"`
	Held          bool `json:"held,omitzero"`
	HeldFast      bool `json:"held_fast,omitzero"`
	// PassedUp marks a holder who has had the chance to act since anyone else last did.
	PassedUp bool `json:"waived,omitzero"`
	// FastCasts counts this round's, and FastCastFailed marks that one has failed.
	FastCasts      int  `json:"fast_casts,omitzero"`
	FastCastFailed bool `json:"outpaced,omitzero"`
	// Task is replaced, never edited.
	Task *Task `json:"task,omitzero"`

	// Engaged are the foes in melee with it. Attackers have struck at it since its last turn.
	// Attacked are those that it has struck at.
	Engaged   []int `json:"engaged,omitzero"`
	Attackers []int `json:"attackers,omitzero"`
	Attacked  []int `json:"provoked,omitzero"`
	// HeldAttackers are the Attackers of the turn whose action it holds.
	HeldAttackers []int `json:"pressed,omitzero"`
	// UnderFire marks having been shot at since its last turn. Retries counts failed tries to disengage.
	UnderFire bool `json:"under_fire,omitzero"`
	Retries   int  `json:"retries,omitzero"`

	Group    bool          `json:"group,omitzero"`
	Trained  bool          `json:"trained,omitzero"`
	Training saga.Training `json:"training,omitzero"`
	Nerve    Nerve         `json:"nerve,omitzero"`
	// BonusOnDefense puts a trained group's bonus on Defense. BonusUsedIn is the last round in which it was used.
	BonusOnDefense bool `json:"guarded,omitzero"`
	BonusUsedIn    int  `json:"committed,omitzero"`
	// Battered marks that Morale has been checked for everyone's wounds, and RallyFailed that the last Rally failed.
	Battered    bool `json:"battered,omitzero"`
	RallyFailed bool `json:"unheeding,omitzero"`

	// down is set, in a simulation only, once every member has fallen. Nobody gets up again there.
	down bool
}

// Posture is how a fighter stands.
type Posture string

// The postures other than upright.
const (
	kneeling Posture = "kneeling"
	prone    Posture = "prone"
	// crushed is pinned under a fallen horse.
	crushed Posture = "under a horse"
)

// Fighter is one person or beast, with a snapshot of their sheet.
type Fighter struct {
	ID      entity.ID    `json:"id,omitzero"`
	Name    string       `json:"name,omitzero"`
	Player  bool         `json:"player,omitzero"`
	Profile saga.Profile `json:"profile,omitzero"`
	Health  saga.Health  `json:"health,omitzero"`
	Start   StartState   `json:"came,omitzero"`
	// Status is set while the fighter's status on the roster keeps them out of the skirmish.
	Status roster.Status `json:"status,omitzero"`
	// Aged lists the Aging Points taken in this skirmish, and DamagedGear the places in the gear of what it has damaged.
	Aged        []saga.Characteristic `json:"aged,omitzero"`
	DamagedGear []int                 `json:"marred,omitzero"`

	// Weapon and Shield are in hand. Dropped are the places in the gear of what lies on the ground, and Lost of what a foe has.
	Weapon  string `json:"weapon,omitzero"`
	Shield  string `json:"shield,omitzero"`
	Dropped []int  `json:"dropped,omitzero"`
	Lost    []int  `json:"lost,omitzero"`
	// Ready is a drawn bow or a loaded crossbow. Spanned is the rounds of work that an arbalest has kept.
	Ready   bool `json:"ready,omitzero"`
	Spanned int  `json:"spanned,omitzero"`

	Posture Posture `json:"posture,omitzero"`
	// Bound is tied up or paralysed. Aside is a group's member who is doing something else.
	Bound  bool `json:"bound,omitzero"`
	Raging bool `json:"raging,omitzero"`
	Aside  bool `json:"aside,omitzero"`
	Hold   Hold `json:"hold,omitzero"`

	// Mount is the horse under a rider, or on top of one who is crushed.
	Mount    entity.ID `json:"mount,omitzero"`
	Rider    entity.ID `json:"rider,omitzero"`
	Gait     int       `json:"gait,omitzero"`
	Panicked bool      `json:"panicked,omitzero"`

	// Only a simulation has these. lastParty is where to look first for the fighter.
	kit       *kit
	lastParty int
	// woundRoom is left from an earlier playing, for the first wounds of this one.
	woundRoom []saga.Wound
}

// StartState is as much of a sheet at the start as is needed to tell what the skirmish did to it.
type StartState struct {
	Wounds     []saga.Wound `json:"wounds,omitzero"`
	Fatigue    int          `json:"fatigue,omitzero"`
	Confidence int          `json:"confidence,omitzero"`
	Virtues    int          `json:"virtues,omitzero"`
	Gear       int          `json:"gear,omitzero"`
}

// Hold is a grapple, pin or constriction that someone is in.
type Hold struct {
	By   int    `json:"by,omitzero"`
	Kind string `json:"kind,omitzero"`
	// Rounds is how long a constriction has lasted. Choked is the level of the wound that it has made.
	Rounds int        `json:"rounds,omitzero"`
	Choked saga.Level `json:"choked,omitzero"`
}

// copyTo makes another party, which may be fresh or spent, a copy that is safe to edit.
func (p *Party) copyTo(c *Party) {
	members := c.Members
	*c = *p
	c.Members = copyInto(members, p.Members)
	c.Engaged = slices.Clone(p.Engaged)
	c.Attackers = slices.Clone(p.Attackers)
	c.Attacked = slices.Clone(p.Attacked)
	c.HeldAttackers = slices.Clone(p.HeldAttackers)
}

// copyTo makes another fighter, who may be fresh or spent, a copy that is safe to edit.
func (f *Fighter) copyTo(c *Fighter) {
	gear, wounds := c.Profile.Gear, c.Health.Wounds
	if wounds == nil {
		wounds = c.woundRoom
	}
	*c = *f
	c.kit = nil
	// Of a profile's lists, a skirmish edits only the gear, and adds only to that and the Virtues.
	c.Profile.Gear = copyInto(gear, f.Profile.Gear)
	c.Profile.Virtues = slices.Clip(f.Profile.Virtues)
	c.Health.Wounds = copyInto(wounds, f.Health.Wounds)
	c.woundRoom = wounds[:0]
	c.Aged = slices.Clone(f.Aged)
	c.Dropped = slices.Clone(f.Dropped)
	c.Lost = slices.Clone(f.Lost)
	c.DamagedGear = slices.Clone(f.DamagedGear)
}

// copyInto is slices.Clone that uses some spare room, if there is any.
func copyInto[T any](room, list []T) []T {
	if room == nil || list == nil {
		return slices.Clone(list)
	}
	return append(room[:0], list...)
}

// Party is the party with an id, or nil.
func (s *Skirmish) Party(id int) *Party {
	if id < 1 || id > len(s.State.Parties) {
		return nil
	}
	return s.State.Parties[id-1]
}

// Fighter is the fighter with a character's id, or nil.
func (s *Skirmish) Fighter(id entity.ID) *Fighter {
	if id == 0 {
		return nil
	}
	if slots := s.fighterSlots; len(slots) > 0 {
		if f := s.State.Fighters[slots[int(id)&(len(slots)-1)]]; f.ID == id {
			return f
		}
	}
	for _, f := range s.State.Fighters {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// indexFighters fills fighterSlots. Of two ids that share a slot, one is found by searching.
func (s *Skirmish) indexFighters() {
	if len(s.State.Fighters) == 0 {
		return
	}
	s.fighterSlots = make([]int32, 2<<bits.Len(uint(len(s.State.Fighters))))
	for i, f := range s.State.Fighters {
		s.fighterSlots[int(f.ID)&(len(s.fighterSlots)-1)] = int32(i)
	}
}

// Body is a fighter as the rules read them.
func (s *Skirmish) Body(f *Fighter) saga.Body {
	return saga.Body{Profile: &f.Profile, Health: &f.Health, Rules: s.Rules, Name: f.Name, Player: f.Player, Raging: f.Raging}
}

func (s *Skirmish) parties(keep func(*Party) bool) []*Party { return s.appendParties(nil, keep) }

// usualField is room for the parties of most skirmishes, which keeps a list of them off the heap.
const usualField = 16

func (s *Skirmish) appendParties(kept []*Party, keep func(*Party) bool) []*Party {
	for _, p := range s.State.Parties {
		if len(p.Members) > 0 && keep(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// PartyOf is the party that a fighter is in.
func (s *Skirmish) PartyOf(f *Fighter) *Party {
	if p := s.Party(f.lastParty); p != nil && slices.Contains(p.Members, f.ID) {
		return p
	}
	i := slices.IndexFunc(s.State.Parties, func(p *Party) bool { return slices.Contains(p.Members, f.ID) })
	return s.State.Parties[i]
}

func (s *Skirmish) isUp(f *Fighter) bool {
	return f != nil && f.Status == "" && f.Health.CanActAt(f.Profile.MaxFatigueBy(s.Rules))
}

// standing lists the members who can still act, the vanguard first.
func (s *Skirmish) standing(p *Party) []*Fighter {
	return s.appendUp(make([]*Fighter, 0, usualGroup), p, true)
}

// usualGroup is room for most groups, which keeps a list of their members off the heap.
const usualGroup = 6

func (s *Skirmish) appendUp(up []*Fighter, p *Party, evenAside bool) []*Fighter {
	if f := s.Fighter(p.Vanguard); s.isUp(f) && slices.Contains(p.Members, p.Vanguard) {
		up = append(up, f)
	}
	for _, id := range p.Members {
		if id == p.Vanguard {
			continue
		}
		if f := s.Fighter(id); s.isUp(f) && (evenAside || !f.Aside) {
			up = append(up, f)
		}
	}
	return up
}

// active lists the standing members who are not doing something else.
func (s *Skirmish) active(p *Party) []*Fighter {
	return s.appendUp(make([]*Fighter, 0, usualGroup), p, false)
}

// Front is whose scores the party uses: the vanguard's or, with none, those of the member with the best Defense.
func (s *Skirmish) Front(p *Party) *Fighter {
	if len(p.Members) == 1 && p.Vanguard == p.Members[0] {
		return s.Fighter(p.Vanguard)
	}
	if f := s.Fighter(p.Vanguard); s.isUp(f) {
		return f
	}
	up := s.standing(p)
	switch len(up) {
	case 0:
		return s.Fighter(p.Members[0])
	case 1:
		return up[0]
	}
	front := up[0]
	best := math.MinInt
	for _, f := range up {
		if defense := s.scores(f, s.weapon(f)).defense + s.Body(f).PenaltyTotal(); defense > best {
			front, best = f, defense
		}
	}
	return front
}

// troop is a group as its checks read it.
func (s *Skirmish) troop(p *Party) saga.Troop {
	t := saga.Troop{Rules: s.Rules, Training: p.Training, Vanguard: s.Body(s.Front(p))}
	t.Members = make([]saga.Body, 0, len(p.Members))
	for _, f := range s.standing(p) {
		t.Members = append(t.Members, s.Body(f))
		if f.ID == p.Leader {
			t.Leader = s.Body(f)
		}
	}
	return t
}

// present reports whether the party is on the field, standing or not.
func (s *Skirmish) present(p *Party) bool { return p.Gone == "" && p.Arrives <= s.State.Round }

func (s *Skirmish) anyUp(p *Party) bool {
	if p.down {
		return false
	}
	for _, id := range p.Members {
		if s.isUp(s.Fighter(id)) {
			return true
		}
	}
	return false
}

func (s *Skirmish) inPlay(p *Party) bool { return s.present(p) && s.anyUp(p) }

// takesTurns reports whether a party has turns of its own. A ridden horse acts with its rider.
func (s *Skirmish) takesTurns(p *Party) bool { return s.inPlay(p) && s.rider(p) == nil }

// sideCanFight reports whether a side has anyone left to fight, or on the way. A loose horse is nobody.
func (s *Skirmish) sideCanFight(side Side) bool {
	canFight := func(p *Party) bool { return p.Side == side && p.Gone == "" && s.anyUp(p) && !s.isHorse(p) }
	return slices.ContainsFunc(s.State.Parties, canFight)
}

func (s *Skirmish) helpless(f *Fighter) bool {
	return !s.isUp(f) || f.Bound || f.Hold.Kind == pin || f.Posture == crushed
}

// appendNew appends to a list what it does not yet hold.
func appendNew[T comparable](list []T, thing T) []T {
	if slices.Contains(list, thing) {
		return list
	}
	return append(list, thing)
}

func without(ids []int, id int) []int {
	return slices.DeleteFunc(ids, func(other int) bool { return other == id })
}
