package gui_test

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"muster/domain/must"
	"muster/gui"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// robot uses the window as a GM does. It knows things only by the words on
// the screen, and while a dialog is open it sees nothing else.
type robot struct {
	*testing.T
	app   *viewerApp
	shell *gui.App
	// anchors are texts, in reading order, that what is sought comes after.
	anchors []string
}

// awaitJobs lets what is worked out off the UI thread reach the screen.
var awaitJobs = widgets.HoldJobs()

// viewerApp stands in for the system's PDF viewer.
type viewerApp struct {
	fyne.App
	opened []string
	fault  error
}

func (a *viewerApp) OpenURL(u *url.URL) error {
	a.opened = append(a.opened, u.Path)
	return a.fault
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
	r := &robot{T: t, app: &viewerApp{App: test.NewApp()}}
	fyne.SetCurrentApp(r.app)
	r.shell = gui.Start(func() fyne.App { return r.app }, path)
	t.Cleanup(func() {
		must.Succeed(t, r.shell.Close())
		if faults, err := os.ReadFile(campaignfile.FaultLog()); err == nil {
			t.Errorf("the window caught a panic:\n%s", faults)
		}
	})
	return r
}

// play opens the window, in a new home, on a campaign with fixed dice that prepare has filled.
func play(t *testing.T, prepare func(*testing.T, *campaignfile.File)) *robot {
	newHome(t)
	book := newBook(t, "Test")
	if prepare != nil {
		prepare(t, book)
	}
	return launch(t, book.Path)
}

func newBook(t *testing.T, name string) *campaignfile.File {
	t.Helper()
	seed := uint64(1)
	book, err := campaignfile.Create(filepath.Join(campaignfile.Folder(), name+campaignfile.Extension), campaignfile.Start{Seed: &seed})
	must.Succeed(t, err)
	t.Cleanup(func() { must.Succeed(t, book.Close()) })
	return book
}

// restart quits and starts again with no file named.
func (r *robot) restart() *robot {
	r.menu("Campaign", "Quit")
	return launch(r.T, "")
}

// file opens the window's campaign afresh, as another program would.
func (r *robot) file() *campaignfile.File {
	r.Helper()
	book, err := campaignfile.Open(campaignfile.Recent()[0])
	must.Succeed(r.T, err)
	r.Cleanup(func() { must.Succeed(r.T, book.Close()) })
	return book
}

// refused does something that must show why it cannot be done, and save nothing.
func (r *robot) refused(why string, act func()) {
	r.Helper()
	r.seesNo(why)
	before := r.file().History()
	act()
	r.sees(why)
	must.Equal(r, "the history after a refusal", r.file().History(), before)
}

func (r *robot) canvas() fyne.Canvas { return r.shell.Window().Canvas() }

// sight is a text on the screen, with the control that it belongs to, if any.
// An empty field shows its hint, and a button with no label its icon's name.
type sight struct {
	text    string
	control fyne.CanvasObject
}

func look(o, control fyne.CanvasObject) (sights []sight) {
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
			return []sight{{o.PlaceHolder, o}}
		}
		return []sight{{o.Text, o}}
	case *widgets.Button:
		if o.Text == "" && o.Icon != nil {
			return []sight{{o.Icon.Name(), o}}
		}
		return []sight{{o.Text, o}}
	case *widgets.Text:
		return []sight{{o.String(), control}}
	case *widget.RichText:
		return []sight{{o.String(), control}}
	case *canvas.Text:
		return []sight{{o.Text, control}}
	case *widget.PopUp:
		return look(o.Content, nil)
	case *fyne.Container:
		// A border layout lists its body before its head.
		parts = slices.Clone(o.Objects)
		if len(parts) == 2 && parts[1].Position().Y+parts[1].Size().Height < parts[0].Position().Y && parts[1].Position().X == parts[0].Position().X {
			slices.Reverse(parts)
		}
	case fyne.Widget:
		parts = test.WidgetRenderer(o).Objects()
	}
	for _, part := range parts {
		sights = append(sights, look(part, control)...)
	}
	return sights
}

// after narrows the view to what follows a text, such as the name that starts a row.
func (r *robot) after(text string) *robot {
	narrowed := *r
	narrowed.anchors = append(slices.Clip(r.anchors), text)
	return &narrowed
}

func (r *robot) sights() []sight {
	r.Helper()
	awaitJobs()
	root := r.canvas().Overlays().Top()
	if root == nil {
		root = r.canvas().Content()
	}
	sights := look(root, nil)
	for _, anchor := range r.anchors {
		i := slices.IndexFunc(sights, func(s sight) bool { return s.text == anchor })
		if i < 0 {
			r.Fatalf("no %q among: %s", anchor, join(sights))
		}
		sights = sights[i+1:]
	}
	return sights
}

func join(sights []sight) string {
	texts := make([]string, len(sights))
	for i, s := range sights {
		texts[i] = s.text
	}
	return strings.Join(texts, " | ")
}

// shows reports whether a text is in view. Neighbouring texts are joined by " | ".
func (r *robot) shows(text string) bool { r.Helper(); return strings.Contains(join(r.sights()), text) }

func (r *robot) sees(texts ...string) {
	r.Helper()
	screen := join(r.sights())
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			r.Fatalf("no %q in: %s", text, screen)
		}
	}
}

func (r *robot) seesNo(text string) {
	r.Helper()
	if r.shows(text) {
		r.Fatalf("%q is in: %s", text, join(r.sights()))
	}
}

// find gives the control of kind C that shows a text or, failing that, the first that follows the text.
func find[C fyne.CanvasObject](r *robot, text string) C {
	r.Helper()
	for _, s := range r.sights() {
		if c, is := s.control.(C); is && s.text == text {
			return c
		}
	}
	for _, s := range r.after(text).sights() {
		if c, is := s.control.(C); is {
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
		sights := r.sights()
		i := slices.IndexFunc(sights, func(s sight) bool { return s.text == label && s.control != nil })
		if i < 0 {
			r.Fatalf("nothing to tap called %q among: %s", label, join(sights))
		}
		press(sights[i].control.(tappable))
		r = &robot{T: r.T, shell: r.shell}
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
	(&robot{T: r.T, shell: r.shell}).tap(option)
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
			r.Fatalf("nothing has the keyboard for %q in: %s", text, join(r.sights()))
		case letter == '\n':
			r.key(fyne.KeyReturn)
		default:
			focused.TypedRune(letter)
		}
	}
}

func (r *robot) key(name fyne.KeyName) {
	if focused := r.canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		r.canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}

// menu uses an item of the main menu, as in menu("Edit", "Undo").
func (r *robot) menu(path ...string) {
	r.Helper()
	item := &fyne.MenuItem{ChildMenu: &fyne.Menu{}}
	for _, m := range r.shell.Window().MainMenu().Items {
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
