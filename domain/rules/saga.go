package rules

import (
	"fmt"
	"slices"

	"muster/domain/entity"
)

// Saga is combat in the Ars Magica saga; its TOML explains each figure.
type Saga struct {
	Mending `toml:"-" json:"-"`

	Abilities     []string        `toml:"abilities" json:"abilities,omitzero" rows:"1..2000"`
	Forms         []string        `toml:"forms" json:"forms,omitzero" rows:"1..2000"`
	Wounds        []WoundLevel    `toml:"wounds" json:"wounds,omitzero" rows:"5"`
	Fatigue       []FatigueLevel  `toml:"fatigue" json:"fatigue,omitzero" rows:"6"`
	HorseFatigue  []int           `toml:"horse_fatigue" json:"horse_fatigue,omitzero" range:"0..5" rows:"2..100"`
	Decrepitude   []int           `toml:"decrepitude" json:"decrepitude,omitzero" range:"1..990" rows:"1..100"`
	Virtues       []Virtue        `toml:"virtues" json:"virtues,omitzero" rows:"1..2000"`
	GaitQuickness []int           `toml:"gait_quickness" json:"gait_quickness,omitzero" range:"-99..99" rows:"1..100"`
	Gaits         []Gait          `toml:"gaits" json:"gaits,omitzero" rows:"5"`
	Manoeuvres    []SagaManoeuvre `toml:"manoeuvres" json:"manoeuvres,omitzero" rows:"10"`
	Tasks         []SagaTask      `toml:"tasks" json:"tasks,omitzero" rows:"1..2000"`
	Distractions  []NamedValue    `toml:"distractions" json:"distractions,omitzero" range:"0..99" rows:"5"`
	Discipline    []NamedValue    `toml:"discipline" json:"discipline,omitzero" range:"0..99" rows:"6"`
	Morale        []NamedValue    `toml:"morale" json:"morale,omitzero" range:"0..99" rows:"6"`
	Rally         []NamedValue    `toml:"rally" json:"rally,omitzero" range:"0..99" rows:"4"`
	Cover         []NamedValue    `toml:"cover" json:"cover,omitzero" range:"0..99" rows:"1..100"`
	Crowding      []NamedValue    `toml:"crowding" json:"crowding,omitzero" range:"1..100" rows:"1..100"`
	Concealment   []Concealment   `toml:"concealment" json:"concealment,omitzero" rows:"5"`
	Sights        []Visibility    `toml:"sights" json:"sights,omitzero" rows:"1..2000"`
	Dice          SagaDice        `toml:"dice" json:"dice,omitzero"`
	Body          SagaBody        `toml:"body" json:"body,omitzero"`
	Fight         SagaFight       `toml:"fight" json:"fight,omitzero"`
	Horse         SagaHorse       `toml:"horse" json:"horse,omitzero"`
	Group         SagaGroup       `toml:"group" json:"group,omitzero"`
	Switches      Switches        `toml:"switches" json:"switches,omitzero" rows:"0..100"`
	Gear          *SagaGear       `toml:"-" json:"gear"`
}

// The positions of the saga's switches that change a calculation.
var (
	LiveInitiative  = SwitchSetting{"saga-initiative", "live"}
	AthleticWalk    = SwitchSetting{"saga-walk", "athletics"}
	FastTraining    = SwitchSetting{"saga-training", "fast"}
	MoraleChecked   = SwitchSetting{"saga-morale", "on"}
	AllGraveWounds  = SwitchSetting{"saga-grave-wounds", "all"}
	BluntBruises    = SwitchSetting{"saga-blunt", "on"}
	GiantsResist    = SwitchSetting{"saga-giants", "on"}
	BareHeadBotches = SwitchSetting{"saga-bare-head", "on"}
	SecondEdge      = SwitchSetting{"saga-second-edge", "on"}
)

// SagaDice is what goes into any stress roll.
type SagaDice struct {
	BotchDice  int `toml:"botch_dice" json:"botch_dice,omitzero" range:"0..30"`
	Unskilled  int `toml:"unskilled" json:"unskilled,omitzero" range:"0..30"`
	Cautious   int `toml:"cautious" json:"cautious,omitzero" range:"-30..0"`
	Specialty  int `toml:"specialty" json:"specialty,omitzero" range:"0..50"`
	Puissant   int `toml:"puissant" json:"puissant,omitzero" range:"0..50"`
	Confidence int `toml:"confidence" json:"confidence,omitzero" range:"0..50"`
	Diceless   int `toml:"diceless" json:"diceless,omitzero" range:"0..50"`
}

// SagaBody is the figures of wounds, Fatigue and recovery.
type SagaBody struct {
	WoundStep      int `toml:"wound_step" json:"wound_step,omitzero" range:"1..100"`
	StableBonus    int `toml:"stable_bonus" json:"stable_bonus,omitzero" range:"0..50"`
	CrisisPenalty  int `toml:"crisis_penalty" json:"crisis_penalty,omitzero" range:"-50..0"`
	LastingEase    int `toml:"lasting_ease" json:"lasting_ease,omitzero" range:"0..99"`
	FatigueEase    int `toml:"fatigue_ease" json:"fatigue_ease,omitzero" range:"0..99"`
	SecondWindEase int `toml:"second_wind_ease" json:"second_wind_ease,omitzero" range:"0..99"`
	ExcessMinutes  int `toml:"excess_minutes" json:"excess_minutes,omitzero" range:"0..1440"`
	ChokeRounds    int `toml:"choke_rounds" json:"choke_rounds,omitzero" range:"1..100"`
	ChokeEase      int `toml:"choke_ease" json:"choke_ease,omitzero" range:"0..99"`
}

// SagaFight is the figures of a fight on foot.
type SagaFight struct {
	Helpless       int `toml:"helpless" json:"helpless,omitzero" range:"-50..50"`
	Reckless       int `toml:"reckless" json:"reckless,omitzero" range:"-50..50"`
	RangeStep      int `toml:"range_step" json:"range_step,omitzero" range:"-50..50"`
	Retry          int `toml:"retry" json:"retry,omitzero" range:"-50..50"`
	Prone          int `toml:"prone" json:"prone,omitzero" range:"-50..50"`
	HigherGround   int `toml:"higher_ground" json:"higher_ground,omitzero" range:"-50..50"`
	Grappled       int `toml:"grappled" json:"grappled,omitzero" range:"-50..50"`
	Bruising       int `toml:"bruising" json:"bruising,omitzero" range:"-50..50"`
	FastActions    int `toml:"fast_actions" json:"fast_actions,omitzero" range:"1..20"`
	FastCastStep   int `toml:"fast_cast_step" json:"fast_cast_step,omitzero" range:"-50..50"`
	CastingEase    int `toml:"casting_ease" json:"casting_ease,omitzero" range:"0..99"`
	PeerEase       int `toml:"peer_ease" json:"peer_ease,omitzero" range:"0..99"`
	ClashEase      int `toml:"clash_ease" json:"clash_ease,omitzero" range:"0..99"`
	ImprovisedEase int `toml:"improvised_ease" json:"improvised_ease,omitzero" range:"0..99"`
	Walk           int `toml:"walk" json:"walk,omitzero" range:"1..100"`
	GeneralWalk    int `toml:"general_walk" json:"general_walk,omitzero" range:"1..100"`
}

// SagaHorse is the figures of a fight on horseback.
type SagaHorse struct {
	BonusCap       int `toml:"bonus_cap" json:"bonus_cap,omitzero" range:"0..50"`
	VaultEase      int `toml:"vault_ease" json:"vault_ease,omitzero" range:"0..99"`
	LeapEase       int `toml:"leap_ease" json:"leap_ease,omitzero" range:"0..99"`
	WoundEase      int `toml:"wound_ease" json:"wound_ease,omitzero" range:"0..99"`
	ClearEase      int `toml:"clear_ease" json:"clear_ease,omitzero" range:"0..99"`
	Crush          int `toml:"crush" json:"crush,omitzero" range:"0..50"`
	RescueEase     int `toml:"rescue_ease" json:"rescue_ease,omitzero" range:"0..99"`
	PanicEase      int `toml:"panic_ease" json:"panic_ease,omitzero" range:"0..99"`
	EmbankmentEase int `toml:"embankment_ease" json:"embankment_ease,omitzero" range:"0..99"`
}

// SagaGroup is the figures of fighting and training as a group.
type SagaGroup struct {
	Most            int      `toml:"most" json:"most,omitzero" range:"1..100"`
	Span            int      `toml:"span" json:"span,omitzero" range:"0..50"`
	LeadershipTimes int      `toml:"leadership_times" json:"leadership_times,omitzero" range:"0..50"`
	CommandEase     int      `toml:"command_ease" json:"command_ease,omitzero" range:"0..99"`
	Casualties      int      `toml:"casualties" json:"casualties,omitzero" range:"-50..50"`
	HeavyCasualties int      `toml:"heavy_casualties" json:"heavy_casualties,omitzero" range:"-50..50"`
	Battered        int      `toml:"battered" json:"battered,omitzero" range:"-50..50"`
	PointsStep      int      `toml:"points_step" json:"points_step,omitzero" range:"1..100"`
	Drills          []string `toml:"drills" json:"drills,omitzero" rows:"0..100"`
}

// WoundLevel is one level of wound, and of Bruise.
type WoundLevel struct {
	Name          string `toml:"name" json:"name,omitzero"`
	Penalty       int    `toml:"penalty" json:"penalty,omitzero" range:"-50..0"`
	Every         string `toml:"every" json:"every,omitzero"`
	Stable        int    `toml:"stable" json:"stable,omitzero" range:"0..99"`
	Improve       int    `toml:"improve" json:"improve,omitzero" range:"0..99"`
	BruiseMinutes int    `toml:"bruise_minutes" json:"bruise_minutes,omitzero" range:"1..1440"`
	BruiseImprove int    `toml:"bruise_improve" json:"bruise_improve,omitzero" range:"0..99"`
	BruiseLeaves  int    `toml:"bruise_leaves" json:"bruise_leaves,omitzero" range:"0..4"`
}

// FatigueLevel is one step of the Fatigue track.
type FatigueLevel struct {
	Name    string `toml:"name" json:"name,omitzero"`
	Penalty int    `toml:"penalty" json:"penalty,omitzero" range:"-50..0"`
	Minutes int    `toml:"minutes" json:"minutes,omitzero" range:"0..1440"`
}

// Virtue is a Virtue or Flaw that bears on a fight.
type Virtue struct {
	Name        string `toml:"name" json:"name,omitzero"`
	Flaw        string `toml:"flaw" json:"flaw,omitzero"`
	About       string `toml:"about" json:"about,omitzero"`
	Raging      bool   `toml:"raging" json:"raging,omitzero"`
	Size        int    `toml:"size" json:"size,omitzero" range:"-10..10"`
	Soak        int    `toml:"soak" json:"soak,omitzero" range:"-50..50"`
	Melee       int    `toml:"melee" json:"melee,omitzero" range:"-50..50"`
	Missile     int    `toml:"missile" json:"missile,omitzero" range:"-50..50"`
	Defense     int    `toml:"defense" json:"defense,omitzero" range:"-50..50"`
	Combat      int    `toml:"combat" json:"combat,omitzero" range:"-50..50"`
	Dodge       int    `toml:"dodge" json:"dodge,omitzero" range:"-50..50"`
	TwoHands    int    `toml:"two_hands" json:"two_hands,omitzero" range:"-50..50"`
	Wielding    int    `toml:"wielding" json:"wielding,omitzero" range:"-50..50"`
	Penalties   int    `toml:"penalties" json:"penalties,omitzero" range:"-50..50"`
	FatigueTest int    `toml:"fatigue_test" json:"fatigue_test,omitzero" range:"-50..50"`
	Recovery    int    `toml:"recovery" json:"recovery,omitzero" range:"-50..50"`
	Casting     int    `toml:"casting" json:"casting,omitzero" range:"-50..50"`
	Inspires    int    `toml:"inspires" json:"inspires,omitzero" range:"-50..50"`
	BotchTimes  int    `toml:"botch_times" json:"botch_times,omitzero" range:"0..10"`
}

// Gait is how fast a horse is going.
type Gait struct {
	Name      string `toml:"name" json:"name,omitzero"`
	Paces     []int  `toml:"paces" json:"paces,omitzero" range:"0..1000" rows:"1..100"`
	Missile   int    `toml:"missile" json:"missile,omitzero" range:"-50..50"`
	Fall      int    `toml:"fall" json:"fall,omitzero" range:"-50..50"`
	WorkEase  int    `toml:"work_ease" json:"work_ease,omitzero" range:"0..99"`
	Evasion   int    `toml:"evasion" json:"evasion,omitzero" range:"-50..50"`
	Strenuous bool   `toml:"strenuous" json:"strenuous,omitzero"`
	Tiring    bool   `toml:"tiring" json:"tiring,omitzero"`
}

// SagaManoeuvre is an attack that does no damage.
type SagaManoeuvre struct {
	ID        string `toml:"id" json:"id,omitzero"`
	Name      string `toml:"name" json:"name,omitzero"`
	Advantage int    `toml:"advantage" json:"advantage,omitzero" range:"0..99"`
	Attack    int    `toml:"attack" json:"attack,omitzero" range:"-50..50"`
	AnyWeapon bool   `toml:"any_weapon" json:"any_weapon,omitzero"`
	Resist    string `toml:"resist" json:"resist,omitzero"`
}

// SagaTask is an extended action.
type SagaTask struct {
	Name           string `toml:"name" json:"name,omitzero"`
	Rounds         int    `toml:"rounds" json:"rounds,omitzero" range:"0..990"`
	Characteristic string `toml:"characteristic" json:"characteristic,omitzero"`
	Ability        string `toml:"ability" json:"ability,omitzero"`
	Ease           int    `toml:"ease" json:"ease,omitzero" range:"0..99"`
}

// NamedValue is a named figure. The rules themselves call on those with an ID.
type NamedValue struct {
	ID    string `toml:"id" json:"id,omitzero"`
	Name  string `toml:"name" json:"name,omitzero"`
	Value int    `toml:"value" json:"value,omitzero"`
}

// Concealment is how well someone is hidden.
type Concealment struct {
	Name    string `toml:"name" json:"name,omitzero"`
	Attack  int    `toml:"attack" json:"attack,omitzero" range:"-50..50"`
	Defense int    `toml:"defense" json:"defense,omitzero" range:"-50..50"`
}

// Visibility is poor light or weather.
type Visibility struct {
	Name      string `toml:"name" json:"name,omitzero"`
	Paces     []int  `toml:"paces" json:"paces,omitzero" range:"-1..10000" rows:"5"`
	BotchDice int    `toml:"botch_dice" json:"botch_dice,omitzero" range:"0..30"`
}

// Paces is how far a horse of some Quickness goes in a round.
func (s *Saga) Paces(g Gait, quickness int) int {
	column := 0
	for i, from := range s.GaitQuickness {
		if quickness >= from {
			column = i
		}
	}
	return g.Paces[column]
}

func (s *Saga) prepare() error {
	if err := s.Switches.prepare(); err != nil {
		return err
	}
	checks := []error{
		checkRising("gait_quickness", s.GaitQuickness, func(n int) int { return n }),
		checkUnique("virtues", s.Virtues, func(v Virtue) string { return v.Name }),
	}
	for i, w := range s.Wounds {
		checks = append(checks,
			entity.CheckOneOf("how often a "+w.Name+" Wound is rolled for", w.Every, "day", "week", "month", "season"),
			entity.CheckRange("what a "+w.Name+" Bruise leaves", w.BruiseLeaves, 0, i))
	}
	for _, g := range s.Gaits {
		checks = append(checks, checkCount("paces at a "+g.Name, len(g.Paces), len(s.GaitQuickness)))
	}
	for _, size := range []string{"minor", "major"} {
		if !slices.ContainsFunc(s.Virtues, func(v Virtue) bool { return v.Flaw == size }) {
			checks = append(checks, fmt.Errorf("virtues has no %s flaw for a grave wound to leave", size))
		}
	}
	return entity.FirstError(checks...)
}
