package main

import (
	"cmp"
	"fmt"
	"strconv"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/roster"
	"muster/domain/rules"
)

type gameFlag struct {
	Game combat.Game `enum:"osric,south-seas" default:"osric" help:"The rules that THAC0, saves and attacks follow: ${enum}."`
}

type rosterListCmd struct{ gameFlag }

func (c *rosterListCmd) Show(s *session) error {
	view := func(sheet *roster.Character) characterView { return s.viewCharacter(sheet, s.gameToUse(c.Game)) }
	return s.print(listOf(s.Campaign().Characters.All(), view))
}

type rosterShowCmd struct {
	Name string `arg:""`
	gameFlag
}

func (c *rosterShowCmd) Show(s *session) error { return s.showCharacter(c.Name, c.Game) }

func (s *session) showCharacter(name string, game combat.Game) error {
	c, err := s.Campaign().CharacterNames().Find(name)
	if err != nil {
		return err
	}
	return s.print(s.viewCharacter(c, s.gameToUse(game)))
}

type characterView struct {
	Name      string        `json:"name"`
	Kind      roster.Kind   `json:"kind"`
	Class     string        `json:"class"`
	Level     int           `json:"level"`
	Classes   []classView   `json:"classes"`
	HD        string        `json:"hd"`
	HP        int           `json:"hp"`
	MaxHP     int           `json:"max_hp"`
	DP        int           `json:"dp"`
	AC        int           `json:"ac"`
	THAC0     int           `json:"thac0"`
	Saves     []int         `json:"saves"`
	XP        int           `json:"xp"`
	Gold      int           `json:"gold"`
	Status    roster.Status `json:"status"`
	FreeSlots int           `json:"free_slots"`
	Numbed    int           `json:"numbed"`
	Useless   int           `json:"useless"`
	Dueling   int           `json:"dueling"`
	Unarmed   string        `json:"unarmed"`
	Wrestling string        `json:"wrestling"`
	Attacks   []attackView  `json:"attacks"`
	Items     []itemView    `json:"items"`
	// SpellSlots are those left, from spell level 1 up.
	SpellSlots []int    `json:"spell_slots"`
	Spells     []string `json:"spells"`
	Wounds     []string `json:"wounds"`
	Notes      []string `json:"notes"`

	calling string
	details []string
}

type classView struct {
	Class    string `json:"class"`
	Level    int    `json:"level"`
	XP       int    `json:"xp"`
	LevelDue bool   `json:"level_due"`
}

// addClasses fills in the level and XP of each class. A monster has none.
func (v *characterView) addClasses(c *roster.Character, r *rules.Characters) {
	v.Classes = []classView{}
	if c.Kind == roster.Monster {
		return
	}
	for _, class := range c.Classes(r) {
		v.Classes = append(v.Classes, classView{class.ID, class.Level, class.XP, class.LevelDue()})
		if c.IsMultiClass() {
			v.detail("As "+class.WithArticle(), class.Progress())
		}
	}
}

type attackView struct {
	Weapon      string `json:"weapon"`
	ToHit       int    `json:"to_hit"`
	Damage      string `json:"damage"`
	DamageBonus int    `json:"damage_bonus"`
	PerRound    string `json:"per_round"`
}

// detail adds a line to the text form of the view.
func (v *characterView) detail(label, text string) { v.details = append(v.details, label+"\t"+text) }

// addAttacks fills in how the character fights in a game.
func (v *characterView) addAttacks(s *session, c *roster.Character, game combat.Game) {
	r := s.Rules()
	fighter := s.Combatant(c.ID)
	thac0, attacks := fighter.THAC0, fighter.AttackLines(r.OSRICFight())
	if game == combat.SouthSeas {
		duelist := s.Duelist(c.ID)
		thac0, attacks = duelist.THAC0, duelist.AttackLines(r.SouthSeasFight())
	} else {
		v.Notes = append(v.Notes, melee.SheetWarnings(c, r)...)
	}
	v.THAC0 = thac0.Total()
	v.detail("THAC0", thac0.String())
	for _, a := range attacks {
		v.Attacks = append(v.Attacks, attackView{a.Weapon, a.ToHit.Total(), a.Dice.String(), a.Damage.Total(), a.PerRound})
		v.detail("Attack", fmt.Sprintf("%s (to hit: %s; damage: %s)", a, a.ToHit, a.Damage))
	}
	wrestling, _ := fighter.WrestlingDice(r.OSRICFight())
	v.Unarmed = fighter.Unarmed.String()
	v.Wrestling = wrestling.String()
	v.detail("Bare hands", v.Unarmed+", wrestling "+v.Wrestling)
	for _, feat := range fighter.MasteredTechniques(r.OSRICFight()) {
		v.detail(feat.Name, cmp.Or(feat.Bar, feat.Figure))
	}
}

func (s *session) viewCharacter(c *roster.Character, game combat.Game) characterView {
	r := s.Rules().Characters
	duelist := s.Duelist(c.ID)
	pupil := s.Pupil(c.ID)
	v := characterView{
		Name: c.Name, Kind: c.Kind, Class: c.Class, Level: c.Classes(r)[0].Level, HD: strconv.Itoa(c.Level),
		calling: c.ClassAndLevel(r), HP: c.HP, MaxHP: c.MaxHP, DP: c.DP, AC: c.WoundedAC(s.Rules()).Total(),
		XP: c.XP, Gold: c.Gold, Status: c.Status, FreeSlots: pupil.FreeSlots().Total(),
		Numbed: duelist.NumbingDamage(), Useless: duelist.CripplingDamage(), Dueling: duelist.Dueling.Total(),
		Wounds: []string{}, Notes: orEmpty(s.notes),
	}
	for _, wound := range duelist.Conditions {
		v.Wounds = append(v.Wounds, wound.Describe(s.Rules().Duel.D20, 0))
	}
	if places := s.Whereabouts(c.ID); places != nil && !s.Campaign().SagaOnly(c) {
		now := s.Campaign().AsTheyStand(c)
		v.Notes = append(v.Notes, fmt.Sprintf("In %s: %s, with %d/%d hp.", combat.NameRunning(places...), now.Status, now.HP, now.MaxHP))
	}
	if overdraft := pupil.SlotWarning(); overdraft != "" {
		v.Notes = append(v.Notes, overdraft)
	}
	if c.Kind == roster.Monster {
		v.Class = "monster"
		v.HD = c.HitDice.String()
	}
	dueling := "no proficiency"
	if duelist.Dueling != nil {
		dueling = duelist.Dueling.String()
	}
	const abilities = "STR %s, DEX %d, CON %d, INT %d, WIS %d, CHA %d"
	v.detail("Abilities", fmt.Sprintf(abilities, c.Strength(), c.Dex, c.Con, c.Int, c.Wis, c.Cha))
	v.detail("Hit points", fmt.Sprintf("%d of %d, defence pool %d of %d", c.HP, c.MaxHP, c.DP, c.MaxDP))
	v.detail("AC", c.WoundedAC(s.Rules()).String())
	v.addAttacks(s, c, game)
	v.detail("Called shots", fmt.Sprintf("numbed by over %d damage, useless if it also takes %d hp", v.Numbed, v.Useless))
	v.detail("Dueling", dueling)
	v.detail("Free slots", pupil.FreeSlots().String())
	v.detail("XP", strconv.Itoa(c.XP))
	v.addClasses(c, r)
	v.detail("Gold", strconv.Itoa(c.Gold))
	for kind, name := range r.SaveNames {
		save := c.SaveIn(game, s.Rules(), kind).Total()
		v.Saves = append(v.Saves, save)
		v.detail(name, strconv.Itoa(save))
	}
	for _, wound := range v.Wounds {
		v.detail("Wound", wound)
	}
	v.addSpells(s, c)
	v.addItems(c, s.Rules())
	v.details = append(v.details, v.Notes...)
	return v
}

func (v characterView) row() string {
	return fmt.Sprintf("%s\t%s\t%s\t%d/%d hp\tAC %d\t%s", v.Name, v.Kind.Label(), v.calling, v.HP, v.MaxHP, v.AC, v.Status)
}

func (v characterView) lines() []string {
	return append([]string{fmt.Sprintf("%s (%s, %s, %s)", v.Name, v.Kind.Label(), v.calling, v.Status)}, v.details...)
}
