package widgets

import (
	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// ClassOptions lists the classes.
func ClassOptions(r *rules.Characters) []Option[string] {
	return OptionsOf(r.Classes, func(c rules.Class) (string, string) { return c.ID, c.Name })
}

// CharacterOptions lists characters by name.
func CharacterOptions(characters []*roster.Character) []Option[entity.ID] {
	return OptionsOf(characters, func(c *roster.Character) (entity.ID, string) { return c.ID, c.Name })
}

// ArmyOptions lists armies by name.
func ArmyOptions(armies []*army.Army) []Option[entity.ID] {
	return OptionsOf(armies, func(a *army.Army) (entity.ID, string) { return a.ID, a.Name })
}

// NewCharacter says how the form for a new character starts.
type NewCharacter struct {
	Title, Name string
	Kind        roster.Kind
	// Band asks how many, and numbers them. Leader asks for INT and CHA.
	Band, Leader bool
	// Armed asks for a weapon and armour.
	Armed bool
	// Also, if set, is done with the new character in the same undo step.
	Also func(entity.ID) error
}

// AskCharacter opens the form for a new character, and passes on who was made.
func AskCharacter(env *Env, n NewCharacter, made func(entity.ID)) {
	sheet := roster.New(n.Name, n.Kind)
	name, level, count, wits, charm := NewInput(n.Name), NewInput("1"), NewInput("1"), NewInput("10"), NewInput("10")
	class := NewPicker(ClassOptions(env.Rules().Characters), nil)
	class.Bind(sheet.Class)
	levelTitle := Caption("Level")
	var kind *Segments[roster.Kind]
	kind = NewSegments(Options(roster.Kinds()), func(k roster.Kind) {
		kind.Bind(k)
		EnableIf(k != roster.Monster, class)
		levelTitle.Set(map[bool]string{false: "Level", true: "Hit Dice"}[k == roster.Monster])
	})
	kind.Bind(n.Kind)
	band, leader := Columns{80}.Row(Labelled("How many", count)), Columns{80, 80}.Row(Labelled("INT", wits), Labelled("CHA", charm))
	band.Hidden, leader.Hidden = !n.Band, !n.Leader
	weapon, shield := NewInput("").Hinted("Bare hands"), NewTick("Shield", nil)
	suit := NewPicker(WithNone("None", OptionsOf(env.Rules().Characters.Armour, func(a rules.Armour) (string, string) { return a.Name, a.Name })), nil)
	suit.Bind("")
	arms := Columns{Rest, 150, Fit}.Row(Labelled("Weapon", weapon), Labelled("Armour", suit), Labelled("", shield))
	if arms.Hidden = !n.Armed; n.Armed {
		weapon.SetText("short sword")
	}
	env.Ask(Form{
		Title: n.Title, Verb: "Add", Fields: []*Field{name, level, count, weapon, wits, charm},
		Body: []fyne.CanvasObject{
			Labelled("Name", name),
			Columns{Rest, 70, Fit}.Row(Labelled("Class", class), Tight(levelTitle, level), Labelled("Kind", kind.Box)),
			band, arms, leader,
		},
		Submit: func() error {
			sheet.Name, sheet.Kind, sheet.Class = name.Text, kind.Value(), class.Value()
			sheet.Armour, sheet.Shield, sheet.Arms = suit.Value(), shield.Checked, roster.Arms{}
			if wielded := entity.Tidy(weapon.Text); wielded != "" {
				sheet.Arms = roster.Arms{Weapon: wielded, Proficient: []string{wielded}}
			}
			var copies int
			var badLevel error
			if sheet.Kind == roster.Monster {
				sheet.HitDice, badLevel = dice.ParseHitDice(level.Text)
			} else {
				badLevel = level.Read(&sheet.Level)
			}
			if err := entity.FirstError(badLevel, count.Read(&copies), wits.Read(&sheet.Int), charm.Read(&sheet.Cha)); err != nil {
				return err
			}
			id, err := n.add(env, sheet, copies)
			if err == nil {
				made(id)
			}
			return err
		},
	})
}

func (n NewCharacter) add(env *Env, sheet roster.Character, copies int) (id entity.ID, err error) {
	err = env.Together(func() (err error) {
		if n.Band {
			id, err = env.AddCopies(sheet, copies)
		} else {
			id, err = env.AddCharacter(sheet)
		}
		if err != nil || n.Also == nil {
			return err
		}
		return n.Also(id)
	})
	return id, err
}
