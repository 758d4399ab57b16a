"""Class lists in the shapes that schools' programs give them. All the people are made up."""

import io

from openpyxl import Workbook

THREE = ["Mario Rossi", "Maria Grazia De Luca", "Niccolò D'Amico"]

# Each holds the pupils of THREE.
SHAPES = {
    "plain lines": "Mario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico",
    "one line": "Mario Rossi, Maria Grazia De Luca, Niccolò D'Amico",
    "title and blanks": "Classe 3B\n\n Mario  Rossi\n\nMaria Grazia De Luca\nNiccolò D'Amico\n\nTotale: 3\n",
    "numbered": "1. Mario Rossi\n2) Maria Grazia De Luca\n3 - Niccolò D'Amico\n",
    "addresses": "Mario Rossi <m@x.test>\nMaria Grazia De Luca <g@x.test>\nNiccolò D'Amico <n@x.test>",
    "from a PDF": "ISTITUTO COMPRENSIVO VERDI\nA.S. 2025/2026\nN. Cognome e nome Data di nascita\n"
    "1 ROSSI MARIO 02/03/2013 M\n2 DE LUCA MARIA GRAZIA 04/05/2013 F\n3 D'AMICO NICCOLÒ 06/07/2013 M\nPag. 1",
    "surname in capitals": "ROSSI Mario\nDE LUCA Maria Grazia\nD'AMICO Niccolò\n",
    "surname, first": "Rossi, Mario\nDe Luca, Maria Grazia\nD'Amico, Niccolò\n",
    "one of them turned": "Mario Rossi\nDe Luca, Maria Grazia\nNiccolò D'Amico\n",
    "first, surname": "Mario, Rossi\nMaria Grazia, De Luca\nNiccolò, D'Amico\n",
    "spaced roles": "Mario Rossi, Student\nMaria Grazia De Luca, Student\nNiccolò D'Amico, Student\n",
    "fenced": "```csv\nMario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico\n```\n",
    "wrapped cell": 'Name\n"Mario Rossi"\n"Maria Grazia\nDe Luca"\nNiccolò D\'Amico\0\0\n',
    "name": "name\nMario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico\n",
    "padded": "Name;;\nMario Rossi;;\n;;\nMaria Grazia De Luca;;\nNiccolò D'Amico;;\n",
    "no header": "Mario,Rossi\nMaria Grazia,De Luca\nNiccolò,D'Amico\n",
    "no header, turned": "Le carte;;;\n1;Rossi;Mario;M\n2;De Luca;Maria Grazia;F\n3;D'Amico;Niccolò;M\n",
    "no header, a title": "Torneo di carte\nMario;Rossi\nMaria Grazia;De Luca\nNiccolò;D'Amico\n",
    "no header, roles": "Mario Rossi,Student\nMaria Grazia De Luca,Student\nNiccolò D'Amico,Student\n",
    "unknown header": "Who,E-mail\nMario Rossi,m@x.test\nMaria Grazia De Luca,\nNiccolò D'Amico,n@x.test\n",
    "name and surname": "Surname|Name\nRossi|Mario\nDe Luca|Maria Grazia\nD'Amico|Niccolò\n",
    "code words": "student_id,lastName,first_name\n1,Rossi,Mario\n2,De Luca,Maria Grazia\n3,D'Amico,Niccolò",
    "sep": "sep=;\nNome;Cognome\nMario;Rossi\nMaria Grazia;De Luca\nNiccolò;D'Amico\n",
    "marks": "Last Name,First Name,Email Address,Quiz\nDate,,,3-Oct\nPoints,,,100\nRossi,Mario,m@x.test,80\n"
    "De Luca,Maria Grazia,g@x.test,\nD'Amico,Niccolò,n@x.test,70\nClass average,,,75\n",
    "meeting": "1. Summary\nMeeting title\tScopa\nAttended participants\t4\n\n2. Participants\n"
    "Name\tFirst Join\tEmail\tRole\nAda Neri\t9:00\ta@x.test\tOrganizer\nMario Rossi\t9:01\t\tAttendee\n"
    "Maria Grazia De Luca\t9:01\t\tAttendee\nNiccolò D'Amico\t9:02\t\tAttendee\n\n3. In-Meeting Activities\n"
    "Name\tJoin Time\tLeave Time\tRole\nMario Rossi\t9:01\t9:30\tAttendee\n",
    "course": '"First name",Surname,"ID number","Email address"\nMario,Rossi,,m@x.test\n'
    '"Maria Grazia","De Luca",,g@x.test\nNiccolò,D\'Amico,,n@x.test\n',
    "register": "Alunni\nClasse: 3B;;;\n\nPr.;Cognome e Nome;Data di nascita;Nome del padre\n"
    "1;ROSSI MARIO;02/03/2013;ROSSI UGO\n2;DE LUCA MARIA GRAZIA;04/05/2013;DE LUCA IVO\n"
    "Pr.;Cognome e Nome;Data di nascita;Nome del padre\n3;D'AMICO NICCOLÒ;06/07/2013;\n;Totale alunni: 3;;\n",
    "alunno": "N.\tAlunno/a\n1\tRossi Mario\n2\tDe Luca Maria Grazia\n3\tD'Amico Niccolò\nTotale\t3\n",
    "a row for each parent": "Cognome genitore;Nome genitore;Cognome alunno;Nome alunno;Codice fiscale\n"
    "Rossi;Ugo;Rossi;Mario;A1\nNeri;Ada;Rossi;Mario;A1\nBo;Eva;De Luca;Maria Grazia;B2\n;;D'Amico;Niccolò;C3",
    "report": 'Name,Reg Group,DOB\n"ROSSI, Mario",7B,2 March 2013\n"DE LUCA, Maria Grazia",7B,\n'
    '"D\'AMICO, Niccolò",7B,\nTotal pupils: 3\n',
    "forenames": "Legal Surname,Preferred Forename,Notes\n"
    'Rossi,Mario,"two\nlines"\nDe Luca,Maria Grazia,\nD\'Amico,Niccolò,',
}


def workbook(sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
