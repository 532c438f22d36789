package parts

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// MenForm is the part of a form that asks for so many fit men of each of some units.
type MenForm struct {
	Box    fyne.CanvasObject
	Fields []*widgets.Field
	units  []*army.Unit
}

// NewMenForm makes a line for each unit that has anyone fit. title heads the figures, and a proposal of 0 is left blank.
func NewMenForm(title string, units []*army.Unit, proposal func(*army.Unit) int) *MenForm {
	columns := widgets.Columns{widgets.Rest, 70, 80}
	f := &MenForm{}
	lines := widgets.TightVBox()
	for _, u := range units {
		if u.Present == 0 {
			continue
		}
		men := widgets.NewInput("")
		if n := proposal(u); n > 0 {
			men = widgets.NewInput(strconv.Itoa(n))
		}
		f.units = append(f.units, u)
		f.Fields = append(f.Fields, men.Hinted("0"))
		lines.Add(columns.Row(widgets.Paragraph(u.Name), widgets.Line(explain.Number(u.Present)), men))
	}
	f.Box = widgets.TightVBox(widgets.Padded(0, 0, 0, 7, columns.Titles("Unit", "Fit", title)), widgets.ScrollPast(280, lines))
	return f
}

// Read gives the men of each unit, and flags the first figure that is wrong.
func (f *MenForm) Read() (parts []army.Detachment, err error) {
	for i, u := range f.units {
		part := army.Detachment{Unit: u.ID}
		men, err := widgets.ReadOptional(f.Fields[i].Text)
		if err == nil && men != nil {
			part.Men = *men
			err = u.CheckFit(part.Men)
		}
		f.Fields[i].Flag(err)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// PurseOptions offers some characters with what is in their purses.
func PurseOptions(characters []*roster.Character) []widgets.Option[entity.ID] {
	return widgets.OptionsOf(characters, func(c *roster.Character) (entity.ID, string) {
		return c.ID, c.Name + " (" + chronicle.FormatGold(c.Gold) + ")"
	})
}

// AskArrears asks who pays the wages that an army is owed. It proposes the paymaster, unless that purse is short.
// The button says when a purse would go into debt.
func AskArrears(env *widgets.Env, a *army.Army) {
	const writeOff entity.ID = -1
	c := env.Campaign()
	owed := chronicle.FormatGold(a.Pay.Owed)
	living := slices.DeleteFunc(c.PartyFirst(), func(who *roster.Character) bool { return who.Status == roster.Dead })
	options := append(PurseOptions(living), widgets.Option[entity.ID]{Value: writeOff, Label: "Nobody: write it off"})
	confirm := widgets.NewButton("", nil)
	var payer *widgets.Picker[entity.ID]
	choose := func(id entity.ID) {
		payer.Bind(id)
		switch who := c.Characters.Get(id); {
		case id == writeOff:
			confirm.Set("Write off " + owed)
		case who == nil || who.Gold >= a.Pay.Owed:
			confirm.Set("Pay " + owed)
		default:
			confirm.Set(fmt.Sprintf("Pay %s, leaving %s", owed, chronicle.FormatGold(who.Gold-a.Pay.Owed)))
		}
	}
	payer = widgets.NewPicker(options, choose).Hinted("Choose a purse")
	choose(0)
	if who := c.Characters.Get(a.Pay.Paymaster); who != nil && who.Status != roster.Dead && who.Gold >= a.Pay.Owed {
		choose(who.ID)
	}
	env.Ask(widgets.Form{
		Title: fmt.Sprintf("Who pays the %s owed to %s?", owed, a.Name), Confirm: confirm, Dismiss: "Leave it unpaid", Width: 480,
		Body: []fyne.CanvasObject{
			payer, Advice("Until it is paid, the set-up of each of its battles proposes low morale. " +
				"It is paid by itself on a payday when the paymaster has enough."),
		},
		Submit: func() error {
			switch payer.Value() {
			case 0:
				return entity.Refuse(entity.ErrNoName, "choose who pays")
			case writeOff:
				return env.WriteOffArrears(a.ID)
			}
			return env.PayArrears(a.ID, payer.Value())
		},
	})
}
