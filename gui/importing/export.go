package importing

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
	"muster/persistence/exchange"
)

// Form is a kind of export.
type Form struct {
	label, about, suffix, extension string
	part                            exchange.Part
}

// Label is the form as the GM reads it.
func (f Form) Label() string { return f.label }

// The exports that are asked for by name.
var (
	WholeCampaign = Form{label: "The whole campaign (JSON)", about: "Everything but the undo history. Importing it gives an equal campaign.", extension: ".json"}
	HouseRules    = Form{label: "House rules (TOML)", about: "Only what differs from the standard rules, for another campaign or another GM.", suffix: " house rules", extension: ".toml"}
)

const editable = "Edit it in a spreadsheet and import it again: rows are matched by name."

var forms = []Form{
	WholeCampaign,
	{"Roster and armies (XLSX)", editable, "", ".xlsx", exchange.Both},
	{"Roster (CSV)", editable, " roster", ".csv", exchange.Roster},
	{"Armies (CSV)", editable, " armies", ".csv", exchange.Armies},
	HouseRules,
}

// AskExport asks what to export and where. Files go beside the campaign unless the GM says otherwise.
func AskExport(env *widgets.Env, campaignPath string, first Form, told func(string)) {
	name, about := widgets.NewInput(""), widgets.Paragraph("").Tinted(widgets.Muted)
	folder, folderRow := widgets.FolderField(env.Window, filepath.Dir(campaignPath))
	var what *widgets.Picker[Form]
	pick := func(f Form) {
		what.Bind(f)
		about.Set(f.about)
		name.SetText(campaignfile.Name(campaignPath) + f.suffix + f.extension)
	}
	what = widgets.NewPicker(widgets.Options(forms), pick)
	pick(first)
	widgets.Form{Title: "Export", Width: 520, Body: []fyne.CanvasObject{widgets.Labelled("What", what), about, widgets.Labelled("File name", name), folderRow},
		Fields: []*widgets.Field{name, folder}, Verb: "Export",
		Submit: func() error {
			if entity.Tidy(name.Text) == "" {
				return errors.New("the file needs a name")
			}
			f := what.Value()
			file := strings.TrimSuffix(campaignfile.FileName(name.Text), f.extension) + f.extension
			path := filepath.Join(folder.Text, file)
			write := func() error {
				err := exchange.Export(env.Desk, path, f.part)
				if err == nil {
					told("Exported to " + path)
				}
				return err
			}
			if _, err := os.Lstat(path); err != nil {
				return write()
			}
			return widgets.Instead(func() {
				widgets.Form{Title: "Replace " + file + "?", Body: []fyne.CanvasObject{widgets.Paragraph("That folder already has a file of this name.")}, Verb: "Replace", Submit: write}.Open(env.Window)
			})
		}}.Open(env.Window)
}
