package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"muster/domain/campaign"
	"muster/domain/must"
	"muster/gui"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// robot uses the window as a GM does. It knows things only by the words on
// the screen, and while a dialog is open it sees nothing else.
type robot struct {
	*testing.T
	app     fyne.App
	muster  *gui.App
	anchors []string // the robot sees only what comes after these texts, in reading order
}

// awaitJobs lets what is worked out off the UI thread reach the screen.
var awaitJobs = widgets.HoldJobs()

// No test pays for playing fights over and over, unless it asks to with estimating.
func init() { widgets.Playings = 0 }

// estimating has each estimate of a test play at most so many fights.
func estimating(t *testing.T, playings int) {
	widgets.Playings = playings
	t.Cleanup(func() { widgets.Playings = 0 })
}

// newHome gives the test a home folder of its own.
func newHome(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "AppData", "LocalAppData", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, home)
	}
}

// launch opens the window as "muster path" does.
func launch(t *testing.T, path string) *robot {
	r := &robot{T: t, app: test.NewApp()}
	r.muster = must.Have(gui.Start(func() fyne.App { return r.app }, path))
	t.Cleanup(func() {
		must.Succeed(t, r.muster.Close())
		if faults, err := os.ReadFile(campaignfile.FaultLog()); err == nil {
			t.Errorf("the window caught a panic:\n%s", faults)
		}
	})
	return r
}

// firstRun opens the window, in a new home, on the welcome page.
func firstRun(t *testing.T) *robot {
	newHome(t)
	return launch(t, "")
}

// play opens the window, in a new home, on a campaign with fixed dice that prepare has filled.
func play(t *testing.T, prepare func(*testing.T, *campaignfile.File)) *robot {
	newHome(t)
	file := newCampaign(t, "Test")
	if prepare != nil {
		prepare(t, file)
	}
	return launch(t, file.Path)
}

func newCampaign(t *testing.T, name string) *campaignfile.File {
	file := must.Have(campaignfile.Create(inFolder(name+campaignfile.Extension), campaignfile.Start{Seed: new(uint64(1))}))
	t.Cleanup(func() { must.Succeed(t, file.Close()) })
	return file
}

// inFolder is the path of a file in the folder of campaigns, where printouts are saved too.
func inFolder(name string) string { return filepath.Join(campaignfile.Folder(), name) }

func read(path string) string { return string(must.Have(os.ReadFile(path))) }

// restart quits and starts again with no file named.
func (r *robot) restart() *robot {
	r.menu("Campaign", "Quit")
	return launch(r.T, "")
}

// file opens the window's campaign afresh, as another program would.
func (r *robot) file() *campaignfile.File {
	file := must.Have(campaignfile.Open(campaignfile.Recent()[0]))
	r.Cleanup(func() { must.Succeed(r, file.Close()) })
	return file
}

func (r *robot) campaign() *campaign.Campaign { return r.file().Campaign() }

// refused does something that must show why it cannot be done, and save nothing.
func (r *robot) refused(why string, act func()) {
	r.Helper()
	r.seesNo(why)
	before := r.file().History()
	act()
	r.sees(why)
	must.Equal(r, "the history after a refusal", r.file().History(), before)
}

func (r *robot) canvas() fyne.Canvas { return r.muster.Window().Canvas() }

// screenText is a text on the screen, with the control that it belongs to, if any.
// An empty field shows its hint, and a button with no label its icon's name.
type screenText struct {
	text    string
	control fyne.CanvasObject
}

func textsIn(o, control fyne.CanvasObject) (shown []screenText) {
	if !o.Visible() {
		return nil
	}
	if _, tappable := o.(fyne.Tappable); tappable {
		control = o
	}
	var parts []fyne.CanvasObject
	switch o := o.(type) {
	case *widgets.Field:
		if o.Text == "" {
			return []screenText{{o.PlaceHolder, o}}
		}
		return []screenText{{o.Text, o}}
	case *widgets.Button:
		if o.Text == "" && o.Icon != nil {
			return []screenText{{o.Icon.Name(), o}}
		}
		return []screenText{{o.Text, o}}
	case *widgets.Text:
		return []screenText{{o.String(), control}}
	case *widget.RichText:
		return []screenText{{o.String(), control}}
	case *canvas.Text:
		return []screenText{{o.Text, control}}
	case *widget.PopUp:
		return textsIn(o.Content, nil)
	case *fyne.Container:
		// A border layout lists its body before its head.
		parts = slices.Clone(o.Objects)
		if len(parts) == 2 && isAbove(parts[1], parts[0]) {
			slices.Reverse(parts)
		}
	case fyne.Widget:
		parts = test.WidgetRenderer(o).Objects()
	}
	for _, part := range parts {
		shown = append(shown, textsIn(part, control)...)
	}
	return shown
}

func isAbove(a, b fyne.CanvasObject) bool {
	return a.Position().X == b.Position().X && a.Position().Y+a.Size().Height < b.Position().Y
}

// after narrows the view to what follows a text, such as the name that starts a row.
func (r *robot) after(text string) *robot {
	narrowed := *r
	narrowed.anchors = append(slices.Clip(r.anchors), text)
	return &narrowed
}

// whole undoes any narrowing of the view.
func (r *robot) whole() *robot { return &robot{T: r.T, muster: r.muster} }

func (r *robot) visibleTexts() []screenText {
	r.Helper()
	awaitJobs()
	root := r.canvas().Overlays().Top()
	if root == nil {
		root = r.canvas().Content()
	}
	shown := textsIn(root, nil)
	for _, anchor := range r.anchors {
		i := slices.IndexFunc(shown, func(s screenText) bool { return s.text == anchor })
		if i < 0 {
			r.Fatalf("no %q among: %s", anchor, joinTexts(shown))
		}
		shown = shown[i+1:]
	}
	return shown
}

func joinTexts(shown []screenText) string {
	texts := make([]string, len(shown))
	for i, s := range shown {
		texts[i] = s.text
	}
	return strings.Join(texts, " | ")
}

// screen is all the text in view, with neighbouring texts joined by " | ".
func (r *robot) screen() string {
	r.Helper()
	return joinTexts(r.visibleTexts())
}

func (r *robot) sees(texts ...string) {
	r.Helper()
	must.Contain(r, r.screen(), texts...)
}

func (r *robot) seesNo(texts ...string) {
	r.Helper()
	must.Lack(r, r.screen(), texts...)
}

// find gives the control of kind C that shows a text or, failing that, the first that follows the text.
func find[C fyne.CanvasObject](r *robot, text string) C {
	r.Helper()
	for _, s := range r.visibleTexts() {
		if c, ok := s.control.(C); ok && s.text == text {
			return c
		}
	}
	for _, s := range r.after(text).visibleTexts() {
		if c, ok := s.control.(C); ok {
			return c
		}
	}
	r.Fatalf("no such control follows %q", text)
	panic("unreachable")
}

type tappable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// tap taps a button, tick, link, tab, list row or pop-up item, and then the next.
func (r *robot) tap(labels ...string) {
	r.Helper()
	for _, label := range labels {
		shown := r.visibleTexts()
		i := slices.IndexFunc(shown, func(s screenText) bool { return s.text == label && s.control != nil })
		if i < 0 {
			r.Fatalf("nothing to tap called %q among: %s", label, joinTexts(shown))
		}
		press(shown[i].control.(tappable))
		r = r.whole()
	}
}

func press(o tappable) { test.TapAt(o, fyne.NewPos(4, o.Size().Height/2)) }

type picker interface {
	tappable
	SelectedIndex() int
}

// pick chooses from a picker, known by what it shows or by its caption.
func (r *robot) pick(label, option string) {
	r.Helper()
	press(find[picker](r, label))
	r.whole().tap(option)
}

// fill types over a field, known by its text, its hint or its caption.
func (r *robot) fill(label, text string) {
	r.Helper()
	field := find[*widgets.Field](r, label)
	r.canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	r.key(fyne.KeyBackspace)
	r.write(text)
}

// write types on the keyboard, where \t is Tab and \n is Enter.
func (r *robot) write(text string) {
	r.Helper()
	for _, letter := range text {
		switch focused := r.canvas().Focused(); {
		case letter == '\t':
			r.canvas().FocusNext()
		case focused == nil:
			r.Fatalf("nothing has the keyboard for %q in: %s", text, r.screen())
		case letter == '\n':
			r.key(fyne.KeyReturn)
		case letter == ' ':
			r.key(fyne.KeySpace)
		default:
			focused.TypedRune(letter)
		}
	}
}

// throw answers a panel of dice with each reply, and presses Enter. A reply names its questions by
// a part of their titles, as in "initiative=1 9" or "hit die=7, mastering=1".
func (r *robot) throw(replies ...string) {
	r.Helper()
	for _, reply := range replies {
		tab := ""
		for part := range strings.SplitSeq(reply, ", ") {
			name, faces, _ := strings.Cut(part, "=")
			for face := range strings.FieldsSeq(faces) {
				r.write(tab)
				must.Contain(r, strings.ToLower(r.focusedQuestion()), name)
				r.write(face)
				tab = "\t"
			}
		}
		r.write("\n")
	}
}

// focusedQuestion is the two lines beside the die that has the keyboard.
func (r *robot) focusedQuestion() string {
	r.Helper()
	focused, ok := r.canvas().Focused().(*widgets.Field)
	must.Hold(r, "a die has the keyboard", ok)
	shown := r.visibleTexts()
	i := slices.IndexFunc(shown, func(s screenText) bool { return s.control == focused })
	return joinTexts(shown[i+1 : i+3])
}

func (r *robot) escape() { r.key(fyne.KeyEscape) }

func (r *robot) key(name fyne.KeyName) { r.hold(name, 1) }

// hold presses a key, has it repeat until it has been typed so many times, and lets it go.
func (r *robot) hold(name fyne.KeyName, times int) {
	key := &fyne.KeyEvent{Name: name}
	if focused, ok := r.canvas().Focused().(desktop.Keyable); ok {
		focused.KeyDown(key)
	}
	for range times {
		if focused := r.canvas().Focused(); focused != nil {
			focused.TypedKey(key)
		} else {
			r.canvas().OnTypedKey()(key)
		}
		if focused := r.canvas().Focused(); focused != nil && name == fyne.KeySpace {
			focused.TypedRune(' ')
		}
	}
	if focused, ok := r.canvas().Focused().(desktop.Keyable); ok {
		focused.KeyUp(key)
	}
}

// menu uses an item of the main menu, as in menu("Edit", "Undo").
func (r *robot) menu(path ...string) {
	r.Helper()
	item := &fyne.MenuItem{ChildMenu: &fyne.Menu{}}
	for _, m := range r.muster.Window().MainMenu().Items {
		item.ChildMenu.Items = append(item.ChildMenu.Items, &fyne.MenuItem{Label: m.Label, ChildMenu: m})
	}
	for _, label := range path {
		i := slices.IndexFunc(item.ChildMenu.Items, func(it *fyne.MenuItem) bool { return it.Label == label && !it.Disabled })
		if i < 0 {
			r.Fatalf("the menu offers no %q", path)
		}
		item = item.ChildMenu.Items[i]
	}
	item.Action()
}

func (r *robot) undo() { r.menu("Edit", "Undo") }

func (r *robot) nextStep() { r.menu("Go", "Next step") }
