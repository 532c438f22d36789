package widgets

import (
	"cmp"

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
	Band        bool                  // asks how many, and numbers them
	Leader      bool                  // asks for INT and CHA
	Armed       bool                  // proposes a weapon for one who is not given a kit
	Also        func(entity.ID) error // if set, is done with the new character in the same undo step
}

// AskCharacter opens the form for a new character, and passes on who was made.
func AskCharacter(env *Env, form NewCharacter, made func(entity.ID)) {
	sheet := roster.New(form.Name, form.Kind)
	name := NewInput(form.Name)
	class := NewPicker(ClassOptions(env.Rules().Characters), nil)
	class.Bind(sheet.Class)
	level := NumberInput(1)
	levelTitle := Caption("Level")
	var kind *Segments[roster.Kind]
	kind = NewSegments(Options(roster.Kinds()), func(k roster.Kind) {
		kind.Bind(k)
		EnableIf(k != roster.Monster, class)
		if k == roster.Monster {
			levelTitle.Set("Hit Dice")
		} else {
			levelTitle.Set("Level")
		}
	})
	kind.Bind(form.Kind)
	classRow := Columns{Rest, 70, Fit}.Row(Labelled("Class", class), TightVBox(levelTitle, level), Labelled("Kind", kind.Box))

	count := NumberInput(1)
	bandRow := Columns{80}.Row(Labelled("How many", count))
	bandRow.Hidden = !form.Band
	intelligence, charisma := NumberInput(10), NumberInput(10)
	leaderRow := Columns{80, 80}.Row(Labelled("INT", intelligence), Labelled("CHA", charisma))
	leaderRow.Hidden = !form.Leader

	weapon := NewInput("").Hinted("Bare hands")
	if form.Armed {
		weapon.SetText("short sword")
	}
	suits := OptionsOf(env.Rules().Characters.Armour, func(a rules.Armour) (string, string) { return a.Name, a.Name })
	armour := NewPicker(WithNone("None", suits), nil)
	shield := NewCheckBox("Shield", nil)
	armsRow := Columns{Rest, 150, Fit}.Row(Labelled("Weapon", weapon), Labelled("Armour", armour), Labelled("", shield))
	armsRow.Hidden = true
	// Someone made up on the spot has a kit, unless the GM would rather say what they have.
	kit := NewCheckBox("With the kit of their class and level", nil)
	kit.Bind(form.Kind != roster.PC)
	kit.Hidden = !kit.Checked
	kit.OnChanged = func(usual bool) { ShowIf(!usual, armsRow) }

	env.Ask(Form{
		Title: form.Title, Verb: "Add", Fields: []*Field{name, level, count, intelligence, charisma, weapon},
		Body: []fyne.CanvasObject{Labelled("Name", name), classRow, bandRow, leaderRow, kit, armsRow},
		Submit: func() error {
			sheet.Name = name.Text
			sheet.Kind = kind.Value()
			sheet.Class = class.Value()
			sheet.Armour = armour.Value()
			sheet.Shield = shield.Checked
			sheet.Arms = roster.Arms{}
			sheet.Arms.Wield(entity.Tidy(weapon.Text))
			var levelErr error
			if sheet.Kind == roster.Monster {
				sheet.HitDice, levelErr = dice.ParseHitDice(level.Text)
			} else {
				levelErr = level.Read(&sheet.Level)
			}
			// Every field is read, so that each wrong one is flagged.
			var copies int
			countErr := count.Read(&copies)
			intErr := intelligence.Read(&sheet.Int)
			chaErr := charisma.Read(&sheet.Cha)
			if err := cmp.Or(levelErr, countErr, intErr, chaErr); err != nil {
				return err
			}
			if kit.Checked && sheet.Kind != roster.Monster {
				sheet.Arms = roster.Arms{}
				sheet.TakeKit(sheet.Kit(env.Rules()))
			}
			id, err := form.add(env, sheet, copies)
			if err == nil {
				made(id)
			}
			return err
		},
	})
}

func (form NewCharacter) add(env *Env, sheet roster.Character, copies int) (id entity.ID, err error) {
	err = env.Together(func() (err error) {
		if form.Band {
			id, err = env.AddCopies(sheet, copies)
		} else {
			id, err = env.AddCharacter(sheet)
		}
		if err != nil || form.Also == nil {
			return err
		}
		return form.Also(id)
	})
	return id, err
}
