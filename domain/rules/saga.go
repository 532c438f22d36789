package rules

import (
	"fmt"
	"slices"

	"muster/domain/entity"
)

// Saga is combat in the Ars Magica saga; its TOML explains each figure.
type Saga struct {
	Abilities     []string        `toml:"abilities" json:"abilities,omitzero"`
	Forms         []string        `toml:"forms" json:"forms,omitzero"`
	Wounds        []WoundLevel    `toml:"wounds" json:"wounds,omitzero"`
	Fatigue       []FatigueLevel  `toml:"fatigue" json:"fatigue,omitzero"`
	HorseFatigue  []int           `toml:"horse_fatigue" json:"horse_fatigue,omitzero"`
	Decrepitude   []int           `toml:"decrepitude" json:"decrepitude,omitzero"`
	Virtues       []Virtue        `toml:"virtues" json:"virtues,omitzero"`
	GaitQuickness []int           `toml:"gait_quickness" json:"gait_quickness,omitzero"`
	Gaits         []Gait          `toml:"gaits" json:"gaits,omitzero"`
	Manoeuvres    []SagaManoeuvre `toml:"manoeuvres" json:"manoeuvres,omitzero"`
	Tasks         []SagaTask      `toml:"tasks" json:"tasks,omitzero"`
	Distractions  []NamedValue    `toml:"distractions" json:"distractions,omitzero"`
	Discipline    []NamedValue    `toml:"discipline" json:"discipline,omitzero"`
	Morale        []NamedValue    `toml:"morale" json:"morale,omitzero"`
	Rally         []NamedValue    `toml:"rally" json:"rally,omitzero"`
	Cover         []NamedValue    `toml:"cover" json:"cover,omitzero"`
	Crowding      []NamedValue    `toml:"crowding" json:"crowding,omitzero"`
	Concealment   []Concealment   `toml:"concealment" json:"concealment,omitzero"`
	Sights        []Visibility    `toml:"sights" json:"sights,omitzero"`
	Dice          SagaDice        `toml:"dice" json:"dice,omitzero"`
	Body          SagaBody        `toml:"body" json:"body,omitzero"`
	Fight         SagaFight       `toml:"fight" json:"fight,omitzero"`
	Horse         SagaHorse       `toml:"horse" json:"horse,omitzero"`
	Group         SagaGroup       `toml:"group" json:"group,omitzero"`
	Switches      Switches        `toml:"switches" json:"switches,omitzero"`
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
	BotchDice  int `toml:"botch_dice" json:"botch_dice,omitzero"`
	Unskilled  int `toml:"unskilled" json:"unskilled,omitzero"`
	Cautious   int `toml:"cautious" json:"cautious,omitzero"`
	Specialty  int `toml:"specialty" json:"specialty,omitzero"`
	Puissant   int `toml:"puissant" json:"puissant,omitzero"`
	Confidence int `toml:"confidence" json:"confidence,omitzero"`
	Diceless   int `toml:"diceless" json:"diceless,omitzero"`
}

// SagaBody is the figures of wounds, Fatigue and recovery.
type SagaBody struct {
	WoundStep      int `toml:"wound_step" json:"wound_step,omitzero"`
	StableBonus    int `toml:"stable_bonus" json:"stable_bonus,omitzero"`
	CrisisPenalty  int `toml:"crisis_penalty" json:"crisis_penalty,omitzero"`
	LastingEase    int `toml:"lasting_ease" json:"lasting_ease,omitzero"`
	FatigueEase    int `toml:"fatigue_ease" json:"fatigue_ease,omitzero"`
	SecondWindEase int `toml:"second_wind_ease" json:"second_wind_ease,omitzero"`
	ExcessMinutes  int `toml:"excess_minutes" json:"excess_minutes,omitzero"`
	ChokeRounds    int `toml:"choke_rounds" json:"choke_rounds,omitzero"`
	ChokeEase      int `toml:"choke_ease" json:"choke_ease,omitzero"`
}

// SagaFight is the figures of a fight on foot.
type SagaFight struct {
	Helpless       int `toml:"helpless" json:"helpless,omitzero"`
	Reckless       int `toml:"reckless" json:"reckless,omitzero"`
	RangeStep      int `toml:"range_step" json:"range_step,omitzero"`
	Retry          int `toml:"retry" json:"retry,omitzero"`
	Prone          int `toml:"prone" json:"prone,omitzero"`
	HigherGround   int `toml:"higher_ground" json:"higher_ground,omitzero"`
	Grappled       int `toml:"grappled" json:"grappled,omitzero"`
	Bruising       int `toml:"bruising" json:"bruising,omitzero"`
	FastActions    int `toml:"fast_actions" json:"fast_actions,omitzero"`
	FastCastStep   int `toml:"fast_cast_step" json:"fast_cast_step,omitzero"`
	CastingEase    int `toml:"casting_ease" json:"casting_ease,omitzero"`
	PeerEase       int `toml:"peer_ease" json:"peer_ease,omitzero"`
	ClashEase      int `toml:"clash_ease" json:"clash_ease,omitzero"`
	ImprovisedEase int `toml:"improvised_ease" json:"improvised_ease,omitzero"`
	Walk           int `toml:"walk" json:"walk,omitzero"`
	GeneralWalk    int `toml:"general_walk" json:"general_walk,omitzero"`
}

// SagaHorse is the figures of a fight on horseback.
type SagaHorse struct {
	BonusCap       int `toml:"bonus_cap" json:"bonus_cap,omitzero"`
	VaultEase      int `toml:"vault_ease" json:"vault_ease,omitzero"`
	LeapEase       int `toml:"leap_ease" json:"leap_ease,omitzero"`
	WoundEase      int `toml:"wound_ease" json:"wound_ease,omitzero"`
	ClearEase      int `toml:"clear_ease" json:"clear_ease,omitzero"`
	Crush          int `toml:"crush" json:"crush,omitzero"`
	RescueEase     int `toml:"rescue_ease" json:"rescue_ease,omitzero"`
	PanicEase      int `toml:"panic_ease" json:"panic_ease,omitzero"`
	EmbankmentEase int `toml:"embankment_ease" json:"embankment_ease,omitzero"`
}

// SagaGroup is the figures of fighting and training as a group.
type SagaGroup struct {
	Most            int      `toml:"most" json:"most,omitzero"`
	Span            int      `toml:"span" json:"span,omitzero"`
	LeadershipTimes int      `toml:"leadership_times" json:"leadership_times,omitzero"`
	CommandEase     int      `toml:"command_ease" json:"command_ease,omitzero"`
	Casualties      int      `toml:"casualties" json:"casualties,omitzero"`
	HeavyCasualties int      `toml:"heavy_casualties" json:"heavy_casualties,omitzero"`
	Battered        int      `toml:"battered" json:"battered,omitzero"`
	PointsStep      int      `toml:"points_step" json:"points_step,omitzero"`
	Drills          []string `toml:"drills" json:"drills,omitzero"`
}

// WoundLevel is one level of wound, and of Bruise.
type WoundLevel struct {
	Name          string `toml:"name" json:"name,omitzero"`
	Penalty       int    `toml:"penalty" json:"penalty,omitzero"`
	Every         string `toml:"every" json:"every,omitzero"`
	Stable        int    `toml:"stable" json:"stable,omitzero"`
	Improve       int    `toml:"improve" json:"improve,omitzero"`
	BruiseMinutes int    `toml:"bruise_minutes" json:"bruise_minutes,omitzero"`
	BruiseImprove int    `toml:"bruise_improve" json:"bruise_improve,omitzero"`
	BruiseLeaves  int    `toml:"bruise_leaves" json:"bruise_leaves,omitzero"`
}

// FatigueLevel is one step of the Fatigue track.
type FatigueLevel struct {
	Name    string `toml:"name" json:"name,omitzero"`
	Penalty int    `toml:"penalty" json:"penalty,omitzero"`
	Minutes int    `toml:"minutes" json:"minutes,omitzero"`
}

// Virtue is a Virtue or Flaw that bears on a fight.
type Virtue struct {
	Name        string `toml:"name" json:"name,omitzero"`
	Flaw        string `toml:"flaw" json:"flaw,omitzero"`
	About       string `toml:"about" json:"about,omitzero"`
	Raging      bool   `toml:"raging" json:"raging,omitzero"`
	Size        int    `toml:"size" json:"size,omitzero"`
	Soak        int    `toml:"soak" json:"soak,omitzero"`
	Melee       int    `toml:"melee" json:"melee,omitzero"`
	Missile     int    `toml:"missile" json:"missile,omitzero"`
	Defense     int    `toml:"defense" json:"defense,omitzero"`
	Combat      int    `toml:"combat" json:"combat,omitzero"`
	Dodge       int    `toml:"dodge" json:"dodge,omitzero"`
	TwoHands    int    `toml:"two_hands" json:"two_hands,omitzero"`
	Wielding    int    `toml:"wielding" json:"wielding,omitzero"`
	Penalties   int    `toml:"penalties" json:"penalties,omitzero"`
	FatigueTest int    `toml:"fatigue_test" json:"fatigue_test,omitzero"`
	Recovery    int    `toml:"recovery" json:"recovery,omitzero"`
	Casting     int    `toml:"casting" json:"casting,omitzero"`
	Inspires    int    `toml:"inspires" json:"inspires,omitzero"`
	BotchTimes  int    `toml:"botch_times" json:"botch_times,omitzero"`
}

// Gait is how fast a horse is going.
type Gait struct {
	Name      string `toml:"name" json:"name,omitzero"`
	Paces     []int  `toml:"paces" json:"paces,omitzero"`
	Missile   int    `toml:"missile" json:"missile,omitzero"`
	Fall      int    `toml:"fall" json:"fall,omitzero"`
	WorkEase  int    `toml:"work_ease" json:"work_ease,omitzero"`
	Evasion   int    `toml:"evasion" json:"evasion,omitzero"`
	Strenuous bool   `toml:"strenuous" json:"strenuous,omitzero"`
	Tiring    bool   `toml:"tiring" json:"tiring,omitzero"`
}

// SagaManoeuvre is an attack that does no damage.
type SagaManoeuvre struct {
	ID        string `toml:"id" json:"id,omitzero"`
	Name      string `toml:"name" json:"name,omitzero"`
	Advantage int    `toml:"advantage" json:"advantage,omitzero"`
	Attack    int    `toml:"attack" json:"attack,omitzero"`
	AnyWeapon bool   `toml:"any_weapon" json:"any_weapon,omitzero"`
	Resist    string `toml:"resist" json:"resist,omitzero"`
}

// SagaTask is an extended action.
type SagaTask struct {
	Name           string `toml:"name" json:"name,omitzero"`
	Rounds         int    `toml:"rounds" json:"rounds,omitzero"`
	Characteristic string `toml:"characteristic" json:"characteristic,omitzero"`
	Ability        string `toml:"ability" json:"ability,omitzero"`
	Ease           int    `toml:"ease" json:"ease,omitzero"`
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
	Attack  int    `toml:"attack" json:"attack,omitzero"`
	Defense int    `toml:"defense" json:"defense,omitzero"`
}

// Visibility is poor light or weather.
type Visibility struct {
	Name      string `toml:"name" json:"name,omitzero"`
	Paces     []int  `toml:"paces" json:"paces,omitzero"`
	BotchDice int    `toml:"botch_dice" json:"botch_dice,omitzero"`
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
	const levels, most = 5, 100
	if err := s.Switches.prepare(); err != nil {
		return err
	}
	checks := []error{
		checkCount("wound levels", len(s.Wounds), levels),
		entity.CheckRange("the number of Fatigue levels", len(s.Fatigue), 2, most),
		entity.CheckRange("the number of a horse's Fatigue levels", len(s.HorseFatigue), 2, most),
		entity.CheckRange("the number of gaits", len(s.Gaits), 2, most),
		entity.CheckRange("the number of rows of concealment", len(s.Concealment), 1, most),
		entity.CheckRange("botch_dice", s.Dice.BotchDice, 0, most),
		entity.CheckRange("choke_rounds", s.Body.ChokeRounds, 1, most),
		entity.CheckRange("points_step", s.Group.PointsStep, 1, most),
		entity.CheckRange("the most in a group", s.Group.Most, 1, most),
		checkRising("gait_quickness", s.GaitQuickness, func(n int) int { return n }),
		checkUnique("virtues", s.Virtues, func(v Virtue) string { return v.Name }),
	}
	for _, table := range [][]NamedValue{s.Distractions, s.Discipline, s.Morale, s.Rally, s.Cover, s.Crowding} {
		checks = append(checks, entity.CheckRange("the number of rows in a table of eases, cover or crowding", len(table), 1, most))
	}
	for i, w := range s.Wounds {
		checks = append(checks,
			entity.CheckOneOf("how often a "+w.Name+" Wound is rolled for", w.Every, "day", "week", "month", "season"),
			entity.CheckRange("the minutes of a "+w.Name+" Bruise", w.BruiseMinutes, 1, 24*60),
			entity.CheckRange("what a "+w.Name+" Bruise leaves", w.BruiseLeaves, 0, i))
	}
	for _, row := range s.HorseFatigue {
		checks = append(checks, entity.CheckRange("a row of horse_fatigue", row, 0, len(s.Fatigue)-1))
	}
	for _, g := range s.Gaits {
		checks = append(checks, checkCount("paces at a "+g.Name, len(g.Paces), len(s.GaitQuickness)))
	}
	for _, sight := range s.Sights {
		checks = append(checks, checkCount("ranges in "+sight.Name, len(sight.Paces), len(s.Concealment)))
	}
	for _, size := range []string{"minor", "major"} {
		if !slices.ContainsFunc(s.Virtues, func(v Virtue) bool { return v.Flaw == size }) {
			checks = append(checks, fmt.Errorf("virtues has no %s flaw for a grave wound to leave", size))
		}
	}
	return entity.FirstError(checks...)
}
