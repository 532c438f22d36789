package schooltab

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// startForm proposes a course for each of several idle pupils who can pay for one.
type startForm struct {
	*view
	rows []*startRow
	tag  *priceTag
}

type startRow struct {
	pupil  *school.Pupil
	offers []school.Offer
	picker *widgets.Picker[int]
	price  *widgets.Text
	// whyIdle says why nothing is proposed, if nothing is.
	whyIdle string
}

// noOffer is the picker's value for someone who is to stay idle.
const noOffer = -1

func (v *view) askStartCourses(pupils []*school.Pupil) {
	f := &startForm{view: v, tag: newPriceTag("")}
	list := widgets.VBox()
	for _, p := range pupils {
		offers, err := p.Offers()
		if !v.Try(err) {
			return
		}
		list.Add(f.addRow(p, offers))
	}
	f.update()
	const advice = "A school is for life. The fee is paid now, and a pass takes a slot once it is mastered."
	v.Ask(widgets.Form{
		Title: "Who studies what", Width: 840, Confirm: f.tag.button,
		Body:   []fyne.CanvasObject{widgets.ScrollPast(330, list), f.tag.notice, note(advice)},
		Submit: f.submit,
	})
}

func (f *startForm) addRow(p *school.Pupil, offers []school.Offer) fyne.CanvasObject {
	r := &startRow{pupil: p, offers: offers, price: widgets.Paragraph("").Small()}
	var options []widgets.Option[int]
	for i, offer := range offers {
		options = append(options, widgets.Option[int]{Value: i, Label: offer.Label})
	}
	options = append(options, widgets.Option[int]{Value: noOffer, Label: "Nothing for now"})
	r.picker = widgets.NewPicker(options, func(i int) {
		r.picker.Bind(i)
		f.update()
	})
	if proposal, err := p.Proposal(); err != nil {
		r.picker.Bind(noOffer)
		r.whyIdle = explain.Sentence(err.Error()) + " Choose one all the same, and it is owed."
	} else {
		r.picker.Bind(slices.IndexFunc(offers, func(offer school.Offer) bool { return offer.Label == proposal.Label }))
	}
	f.rows = append(f.rows, r)
	about := p.Sheet.ClassAndLevel(p.Rules.Characters) + ", " + chronicle.FormatGold(p.Sheet.Gold)
	who := widgets.TightVBox(widgets.Paragraph(p.Sheet.Name).Bold(), widgets.Caption(about))
	return widgets.Columns{290, widgets.Rest}.Row(who, widgets.TightVBox(r.picker, r.price))
}

// chosen is the row's offer, if the pupil is to take one.
func (r *startRow) chosen() (school.Offer, bool) {
	if r.picker.Value() == noOffer {
		return school.Offer{}, false
	}
	return r.offers[r.picker.Value()], true
}

// update shows what each choice takes, and what they come to.
func (f *startForm) update() {
	gold := 0
	var debtors []string
	for _, r := range f.rows {
		offer, taken := r.chosen()
		gold += offer.Gold()
		text, tint := f.describe(offer), widgets.Muted
		if !taken {
			text = r.whyIdle
		}
		if !offer.Affordable() {
			debtors = append(debtors, r.pupil.Sheet.Name)
			text += " Will owe " + explain.Number(offer.Debt) + " gp."
			tint = theme.ColorNameWarning
		}
		r.price.SetTinted(text, tint)
	}
	warning := ""
	if debtors != nil {
		warning = explain.List(debtors, "and") + " cannot pay in full, and will go into debt."
	}
	f.tag.verb = startLabel(len(f.requests()))
	f.tag.set(gold, warning)
}

// startLabel names the start of so many courses.
func startLabel(courses int) string {
	if courses == 0 {
		return "Start courses"
	}
	return "Start " + explain.Count(courses, "course", "courses")
}

// describe says what an offer takes, and who is to teach it.
func (f *startForm) describe(offer school.Offer) string {
	var sentences []string
	if price := offer.String(); price != "" {
		sentences = append(sentences, explain.Sentence(price))
	}
	r := f.WithUsualTeacher(offer.Request)
	if r.Teacher != 0 {
		r.TeacherName = f.Campaign().NameOf(r.Teacher)
	}
	if r.TeacherName != "" {
		sentences = append(sentences, explain.Sentence("taught by "+r.TeacherName))
	}
	return strings.Join(sentences, " ")
}

func (f *startForm) requests() (requests []school.Request) {
	for _, r := range f.rows {
		if offer, taken := r.chosen(); taken {
			requests = append(requests, f.WithUsualTeacher(offer.Request))
		}
	}
	return requests
}

func (f *startForm) submit() error {
	requests := f.requests()
	if len(requests) == 0 {
		return errors.New("choose a course for at least one of them")
	}
	return f.requestForAll(requests)
}
