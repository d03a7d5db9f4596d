<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AccuracyDialog</name>
    <message>
        <source>Accuracy: {}</source>
        <translation>Précision&#xa0;: {}</translation>
    </message>
    <message>
        <source>Correct and accept some of this writer&apos;s lines first.</source>
        <translation>Corrigez et validez d’abord quelques lignes de ce scripteur.</translation>
    </message>
    <message>
        <source>Letters most often confused</source>
        <translation>Lettres le plus souvent confondues</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>You fixed {:.1f} characters in 100. Accepted lines counted: {}.</source>
        <translation>Vous avez corrigé {:.1f} caractères sur 100. Lignes validées prises en compte&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Characters fixed in 100, from your first lines to your latest:</source>
        <translation>Caractères corrigés sur 100, de vos premières lignes aux dernières&#xa0;:</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>une espace</translation>
    </message>
    <message>
        <source>Letters most often confused:</source>
        <translation>Lettres le plus souvent confondues&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Reading and learning are stopped</source>
        <translation>La lecture et l’apprentissage sont arrêtés</translation>
    </message>
    <message>
        <source>Learning the hand…</source>
        <translation>Apprentissage de l’écriture…</translation>
    </message>
    <message>
        <source>Pages left to read: {}</source>
        <translation>Pages restant à lire&#xa0;: {}</translation>
    </message>
    <message>
        <source>Learning from the whole volume: round {}</source>
        <translation>Apprentissage sur tout le volume&#xa0;: passe {}</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Pages moved: {}, from {} to {}.</source>
        <translation>Pages déplacées&#xa0;: {}, de {} à {}.</translation>
    </message>
    <message>
        <source>Lines moved: {}, from {} to {}.</source>
        <translation>Lignes déplacées&#xa0;: {}, de {} à {}.</translation>
    </message>
    <message>
        <source>What they teach goes with them. Undo takes this back.</source>
        <translation>Ce qu’elles enseignent les suit. «&#xa0;Annuler&#xa0;» revient en arrière.</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} et {} autres</translation>
    </message>
    <message>
        <source>Accepted lines kept from the removed pages: {}. Their ink and text stay with the writer, to teach.</source>
        <translation>Lignes validées gardées des pages retirées&#xa0;: {}. Leur image et leur texte restent au scripteur, comme exemples.</translation>
    </message>
    <message>
        <source>Erase them too</source>
        <translation>Les effacer aussi</translation>
    </message>
    <message>
        <source>The writer is forgotten.</source>
        <translation>Le scripteur est oublié.</translation>
    </message>
    <message>
        <source>Could not be added: {}</source>
        <translation>Non ajoutés&#xa0;: {}</translation>
    </message>
    <message>
        <source>Files passed over: {}</source>
        <translation>Fichiers laissés de côté&#xa0;: {}</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>Pages left out, since they were erased with a writer who is forgotten: {}.</source>
        <translation>Pages écartées, car effacées avec un scripteur oublié&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Add them anyway</source>
        <translation>Les ajouter quand même</translation>
    </message>
    <message>
        <source>Lines that came with their text: {}. They count as typed by a person, so they teach the hand and are exported as checked.</source>
        <translation>Lignes arrivées avec leur texte&#xa0;: {}. Elles comptent comme saisies par une personne&#xa0;: elles servent d’exemples et sont exportées comme vérifiées.</translation>
    </message>
    <message>
        <source>A machine read them</source>
        <translation>Une machine les a lues</translation>
    </message>
    <message>
        <source>Pages added: {}. Already in the project: {}.</source>
        <translation>Pages ajoutées&#xa0;: {}. Déjà dans le projet&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The new ones went to {}.</source>
        <translation>Les nouvelles ont été attribuées à {}.</translation>
    </message>
    <message>
        <source>Files written to {}: {}</source>
        <translation>Fichiers écrits dans {}&#xa0;: {}</translation>
    </message>
    <message>
        <source>So it is with {} more files.</source>
        <translation>Il en va de même pour {} autres fichiers.</translation>
    </message>
    <message>
        <source>Files that were already there have been kept. These were written beside them:</source>
        <translation>Les fichiers déjà présents ont été gardés. Ceux-ci ont été écrits à côté&#xa0;:</translation>
    </message>
</context>
<context>
    <name>AnswersDialog</name>
    <message>
        <source>Answers: {}</source>
        <translation>Réponses&#xa0;: {}</translation>
    </message>
    <message>
        <source>Any text</source>
        <translation>Texte libre</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>One letter of</source>
        <translation>Une lettre parmi</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Une coche</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Le nom</translation>
    </message>
    <message>
        <source>Right answers, parted by ;</source>
        <translation>Bonnes réponses, séparées par ;</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>It &amp;holds</source>
        <translation>&amp;Contenu</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>C&amp;orrigé</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Juste</translation>
    </message>
    <message>
        <source>&amp;Wrong</source>
        <translation>&amp;Faux</translation>
    </message>
    <message>
        <source>It &amp;says…</source>
        <translation>On &amp;y lit…</translation>
    </message>
    <message>
        <source>Remove this &amp;box</source>
        <translation>&amp;Retirer ce cadre</translation>
    </message>
    <message>
        <source>&amp;Export the spreadsheet…</source>
        <translation>&amp;Exporter le tableau…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>This box was not found for: {}</source>
        <translation>Cette case n’a pas été trouvée pour&#xa0;: {}</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ juste</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ faux</translation>
    </message>
    <message>
        <source>look at it</source>
        <translation>à regarder</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>What does it say?</source>
        <translation>Qu’y lit-on&#xa0;?</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>It &amp;says</source>
        <translation>On y &amp;lit</translation>
    </message>
    <message>
        <source>Folder for the spreadsheet</source>
        <translation>Dossier du tableau</translation>
    </message>
</context>
<context>
    <name>BackupDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Choose the backup to go back to. Your present work is kept as a backup too, so you can return to it.</source>
        <translation>Choisissez la sauvegarde à laquelle revenir. Votre travail actuel est sauvegardé lui aussi, et vous pourrez le retrouver.</translation>
    </message>
    <message>
        <source>This project has no backup yet.</source>
        <translation>Ce projet n’a pas encore de sauvegarde.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Last changed</source>
        <translation>Dernière modification</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Accepted lines</source>
        <translation>Lignes validées</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>État actuel</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Who wrote this?</source>
        <translation>Qui a écrit ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Pupils without a sheet</source>
        <translation>Élèves sans copie</translation>
    </message>
    <message>
        <source>The chosen sheet</source>
        <translation>La copie choisie</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>&amp;Assignment</source>
        <translation>&amp;Devoir</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>D&amp;ate</translation>
    </message>
    <message>
        <source>Without a sheet:</source>
        <translation>Sans copie&#xa0;:</translation>
    </message>
    <message>
        <source>Reading the sheets…</source>
        <translation>Lecture des copies…</translation>
    </message>
    <message>
        <source>Reading the sheets</source>
        <translation>Lecture des copies</translation>
    </message>
    <message>
        <source>To change a sheet, type a few letters of the name, drag a name onto it, or double-click it.</source>
        <translation>Pour changer une copie, tapez quelques lettres du nom, glissez un nom dessus, ou double-cliquez.</translation>
    </message>
    <message>
        <source>Sheets to look at: {}.</source>
        <translation>Copies à regarder&#xa0;: {}.</translation>
    </message>
</context>
<context>
    <name>CareSlider</name>
    <message>
        <source>How much needs checking</source>
        <translation>Quantité à vérifier</translation>
    </message>
    <message>
        <source>Check less</source>
        <translation>Vérifier moins</translation>
    </message>
    <message>
        <source>more</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>From a {:.0%} chance of an error</source>
        <translation>Dès {:.0%} de risque d’erreur</translation>
    </message>
</context>
<context>
    <name>CatalogueDialog</name>
    <message>
        <source>Catalogue</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Reference code</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Producteur</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Importance matérielle</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Lieu de conservation</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>Droits</translation>
    </message>
    <message>
        <source>&amp;Put into…</source>
        <translation>&amp;Ranger dans…</translation>
    </message>
    <message>
        <source>&amp;Remove this level</source>
        <translation>Retirer &amp;ce niveau</translation>
    </message>
    <message>
        <source>New &amp;field…</source>
        <translation>N&amp;ouveau champ…</translation>
    </message>
    <message>
        <source>&amp;Show only these pages</source>
        <translation>N’&amp;afficher que ces pages</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Put the chosen entries into</source>
        <translation>Ranger les notices choisies dans</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>A new series</source>
        <translation>Une nouvelle série</translation>
    </message>
    <message>
        <source>A new collection</source>
        <translation>Un nouveau fonds</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>&amp;Dans</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>Le premier niveau</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Nouveau champ</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>No&amp;m</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Rows taken into the catalogue: {}.</source>
        <translation>Lignes reprises dans l’inventaire&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Rows that match nothing here: {} ({}).</source>
        <translation>Lignes sans correspondance ici&#xa0;: {} ({}).</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Lines that two people have changed</source>
        <translation>Lignes modifiées par deux personnes</translation>
    </message>
    <message>
        <source>This line</source>
        <translation>Cette ligne</translation>
    </message>
    <message>
        <source>Changed by {}</source>
        <translation>Modifiées par {}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>The line&apos;s ink</source>
        <translation>Image de la ligne</translation>
    </message>
    <message>
        <source>&amp;Keep the chosen version</source>
        <translation>&amp;Garder la version choisie</translation>
    </message>
    <message>
        <source>&amp;Go to the line</source>
        <translation>&amp;Aller à la ligne</translation>
    </message>
    <message>
        <source>The versions that you do not keep stay in the line&apos;s history.</source>
        <translation>Les versions non retenues restent dans l’historique de la ligne.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Il n’y en a pas.</translation>
    </message>
    <message>
        <source>at first</source>
        <translation>au départ</translation>
    </message>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(supprimée)</translation>
    </message>
    <message>
        <source>with another outline</source>
        <translation>avec un autre contour</translation>
    </message>
</context>
<context>
    <name>ClassCommands</name>
    <message>
        <source>Class &amp;lists…</source>
        <translation>&amp;Listes de classe…</translation>
    </message>
    <message>
        <source>&amp;Who wrote this?</source>
        <translation>&amp;Qui a écrit ceci&#xa0;?</translation>
    </message>
    <message>
        <source>Mark the &amp;boxes</source>
        <translation>&amp;Tracer les cadres</translation>
    </message>
    <message>
        <source>This is the blank &amp;sheet</source>
        <translation>&amp;Ceci est la feuille vierge</translation>
    </message>
    <message>
        <source>&amp;Answers…</source>
        <translation>&amp;Réponses…</translation>
    </message>
    <message>
        <source>&amp;Marking copies…</source>
        <translation>C&amp;opies à corriger…</translation>
    </message>
    <message>
        <source>Word &amp;counts and spelling…</source>
        <translation>&amp;Nombre de mots et orthographe…</translation>
    </message>
    <message>
        <source>&amp;Forget a class…</source>
        <translation>Oublier &amp;une classe…</translation>
    </message>
    <message>
        <source>Who wrote this?</source>
        <translation>Qui a écrit ceci&#xa0;?</translation>
    </message>
    <message>
        <source>New sheets: {}. They are nobody&apos;s until you have said so.</source>
        <translation>Nouvelles copies&#xa0;: {}. Elles ne sont à personne tant que vous ne l’avez pas dit.</translation>
    </message>
    <message>
        <source>Mark the boxes first: the name, and then each answer.</source>
        <translation>Tracez d’abord les cadres&#xa0;: le nom, puis chaque réponse.</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class lists</source>
        <translation>Listes de classe</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Une nouvelle classe</translation>
    </message>
    <message>
        <source>&amp;Name of the class</source>
        <translation>&amp;Nom de la classe</translation>
    </message>
    <message>
        <source>Paste the list here, a pupil a line, in any order.</source>
        <translation>Collez la liste ici, un élève par ligne, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>&amp;From a CSV or Excel file…</source>
        <translation>&amp;Depuis un fichier CSV ou Excel…</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.xlsx *.txt);;All files (*)</source>
        <translation>Listes de classe (*.csv *.xlsx *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Pupils: {}.</source>
        <translation>Élèves&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Joining: {}.</source>
        <translation>Arrivent&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Leaving: {}.</source>
        <translation>Partent&#xa0;: {}.</translation>
    </message>
</context>
<context>
    <name>CollectionCommands</name>
    <message>
        <source>&amp;Catalogue…</source>
        <translation>&amp;Inventaire…</translation>
    </message>
    <message>
        <source>A new &amp;item starts here</source>
        <translation>&amp;Une nouvelle pièce commence ici</translation>
    </message>
    <message>
        <source>Number the &amp;folios…</source>
        <translation>&amp;Folioter…</translation>
    </message>
    <message>
        <source>Fi&amp;lter the pages…</source>
        <translation>Filtrer &amp;les pages…</translation>
    </message>
    <message>
        <source>&amp;Reviewed</source>
        <translation>&amp;Relu</translation>
    </message>
    <message>
        <source>&amp;Withheld from publishing</source>
        <translation>&amp;Exclue de la publication</translation>
    </message>
    <message>
        <source>&amp;Hand pages out…</source>
        <translation>&amp;Confier des pages…</translation>
    </message>
    <message>
        <source>&amp;Merge returned files…</source>
        <translation>I&amp;ntégrer les fichiers rendus…</translation>
    </message>
    <message>
        <source>&amp;Volunteers…</source>
        <translation>&amp;Bénévoles…</translation>
    </message>
    <message>
        <source>Changes and c&amp;onflicts…</source>
        <translation>&amp;Modifications et conflits…</translation>
    </message>
    <message>
        <source>This line&apos;s histor&amp;y…</source>
        <translation>&amp;Historique de cette ligne…</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>C&amp;onsignes</translation>
    </message>
    <message>
        <source>Find originals that have move&amp;d…</source>
        <translation>Retrouver les originaux &amp;déplacés…</translation>
    </message>
    <message>
        <source>Replace this &amp;scan…</source>
        <translation>Remplacer cette &amp;image…</translation>
    </message>
    <message>
        <source>&amp;Person</source>
        <translation>&amp;Personne</translation>
    </message>
    <message>
        <source>P&amp;lace</source>
        <translation>&amp;Lieu</translation>
    </message>
    <message>
        <source>&amp;Organisation</source>
        <translation>O&amp;rganisation</translation>
    </message>
    <message>
        <source>&amp;Date…</source>
        <translation>D&amp;ate…</translation>
    </message>
    <message>
        <source>&amp;Abbreviation…</source>
        <translation>Abré&amp;viation…</translation>
    </message>
    <message>
        <source>Any &amp;kind, or change this tag…</source>
        <translation>Autre &amp;type, ou modifier cette balise…</translation>
    </message>
    <message>
        <source>&amp;Remove the tags here</source>
        <translation>Retirer les &amp;balises ici</translation>
    </message>
    <message>
        <source>Tag the other places &amp;too…</source>
        <translation>Bali&amp;ser aussi les autres occurrences…</translation>
    </message>
    <message>
        <source>&amp;Note on this line…</source>
        <translation>&amp;Note sur cette ligne…</translation>
    </message>
    <message>
        <source>Note on this pa&amp;ge…</source>
        <translation>Note sur &amp;cette page…</translation>
    </message>
    <message>
        <source>&amp;Index…</source>
        <translation>In&amp;dex…</translation>
    </message>
    <message>
        <source>Number the folios</source>
        <translation>Folioter</translation>
    </message>
    <message>
        <source>Number them</source>
        <translation>Numéroter</translation>
    </message>
    <message>
        <source>The selected pages</source>
        <translation>Les pages sélectionnées</translation>
    </message>
    <message>
        <source>From here to the end of the item</source>
        <translation>D’ici à la fin de la pièce</translation>
    </message>
    <message>
        <source>From here to the end of the collection</source>
        <translation>D’ici à la fin du fonds</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>C&amp;ommencer à</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Pages</translation>
    </message>
    <message>
        <source>A page cannot be marked as done before it has been read.</source>
        <translation>Une page ne peut être terminée avant d’avoir été lue.</translation>
    </message>
    <message>
        <source>Pages that have their original again: {}. Still without: {}.</source>
        <translation>Pages qui ont retrouvé leur original&#xa0;: {}. Encore sans&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Where the scans are now</source>
        <translation>Où sont les images maintenant</translation>
    </message>
    <message>
        <source>Looking for the originals</source>
        <translation>Recherche des originaux</translation>
    </message>
    <message>
        <source>A better scan of this page</source>
        <translation>Une meilleure image de cette page</translation>
    </message>
</context>
<context>
    <name>CopiesDialog</name>
    <message>
        <source>Marking copies: {}</source>
        <translation>Copies à corriger&#xa0;: {}</translation>
    </message>
    <message>
        <source>Make them</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>A Word document for each pupil</source>
        <translation>Un document Word par élève</translation>
    </message>
    <message>
        <source>A PDF for each pupil</source>
        <translation>Un PDF par élève</translation>
    </message>
    <message>
        <source>Printed, the whole class at once</source>
        <translation>Imprimées, toute la classe à la fois</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Forme</translation>
    </message>
    <message>
        <source>Put the &amp;scan beside the text</source>
        <translation>&amp;Mettre l’image à côté du texte</translation>
    </message>
    <message>
        <source>A&amp;nonymous: a number in place of each name</source>
        <translation>&amp;Anonymes&#xa0;: un numéro à la place de chaque nom</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>Making the copies</source>
        <translation>Création des copies</translation>
    </message>
</context>
<context>
    <name>Correcting</name>
    <message>
        <source>That was the last line. Ctrl+D marks this page as done and turns to the next.</source>
        <translation>C’était la dernière ligne. Ctrl+D termine cette page et passe à la suivante.</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>C’est la dernière page.</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>C’est la première page.</translation>
    </message>
    <message>
        <source>No more words to check on this page. Ctrl+D marks it as done; Tab again goes on.</source>
        <translation>Plus de mot à vérifier sur cette page. Ctrl+D la termine&#xa0;; Tab continue.</translation>
    </message>
    <message>
        <source>Nothing more needs checking in this direction.</source>
        <translation>Plus rien à vérifier dans ce sens.</translation>
    </message>
    <message>
        <source>Typed by you</source>
        <translation>Saisi par vous</translation>
    </message>
    <message>
        <source>The models have no other reading of this word.</source>
        <translation>Les modèles n’ont pas d’autre lecture de ce mot.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>a character in no typed line</source>
        <translation>un caractère absent des lignes saisies</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>une espace</translation>
    </message>
    <message>
        <source>Standard model: {}</source>
        <translation>Modèle standard&#xa0;: {}</translation>
    </message>
    <message>
        <source>From the typed lines: {}</source>
        <translation>D’après les lignes saisies&#xa0;: {}</translation>
    </message>
    <message>
        <source>Chosen to fit the language</source>
        <translation>Choisi d’après la langue</translation>
    </message>
    <message>
        <source>This word is struck out, and is left out of the text. Ctrl+3 keeps it.</source>
        <translation>Ce mot est barré, et exclu du texte. Ctrl+3 le garde.</translation>
    </message>
    <message>
        <source>This word looks struck out. Ctrl+3 marks it so.</source>
        <translation>Ce mot semble barré. Ctrl+3 le marque comme tel.</translation>
    </message>
    <message>
        <source>Chance that it is right: {:.0%}</source>
        <translation>Probabilité qu’il soit juste&#xa0;: {:.0%}</translation>
    </message>
    <message>
        <source>A character may be missing here</source>
        <translation>Il manque peut-être un caractère ici</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Writers</source>
        <translation>Scripteurs</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation>Volets latéraux</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Places that may say this: {}.</source>
        <translation>Endroits où l’on lit peut-être ceci&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Other places that were read the same way, and may say “{}”: {}.</source>
        <translation>Autres endroits lus de la même façon, où l’on lit peut-être «&#xa0;{}&#xa0;»&#xa0;: {}.</translation>
    </message>
    <message>
        <source>&amp;Show them</source>
        <translation>&amp;Les afficher</translation>
    </message>
</context>
<context>
    <name>DeskCommands</name>
    <message>
        <source>&amp;Add scans…</source>
        <translation>&amp;Ajouter des images…</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>Ajouter &amp;un dossier…</translation>
    </message>
    <message>
        <source>Paste as a &amp;page</source>
        <translation>&amp;Coller comme page</translation>
    </message>
    <message>
        <source>Add the &amp;sample page</source>
        <translation>Ajouter &amp;la page d’exemple</translation>
    </message>
    <message>
        <source>Use a trans&amp;cript…</source>
        <translation>Utiliser une &amp;transcription…</translation>
    </message>
    <message>
        <source>List the transcript&apos;s drafts</source>
        <translation>Lister les brouillons de la transcription</translation>
    </message>
    <message>
        <source>&amp;Kind of project…</source>
        <translation>Type &amp;de projet…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Prin&amp;t the text…</source>
        <translation>&amp;Imprimer le texte…</translation>
    </message>
    <message>
        <source>Tra&amp;in a model for this collection…</source>
        <translation>Entraîner un &amp;modèle pour ce fonds…</translation>
    </message>
    <message>
        <source>Mode&amp;ls…</source>
        <translation>M&amp;odèles…</translation>
    </message>
    <message>
        <source>Read with other &amp;models…</source>
        <translation>Li&amp;re avec d’autres modèles…</translation>
    </message>
    <message>
        <source>Read with the shipped mo&amp;dels</source>
        <translation>Lire avec les modèles &amp;fournis</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Co&amp;pier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Special &amp;letters…</source>
        <translation>Caractères &amp;spéciaux…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>C&amp;hercher</translation>
    </message>
    <message>
        <source>Find and r&amp;eplace…</source>
        <translation>Rechercher &amp;et remplacer…</translation>
    </message>
    <message>
        <source>&amp;Accept the line</source>
        <translation>&amp;Valider la ligne</translation>
    </message>
    <message>
        <source>&amp;Next word to check</source>
        <translation>&amp;Mot à vérifier suivant</translation>
    </message>
    <message>
        <source>&amp;Previous word to check</source>
        <translation>M&amp;ot à vérifier précédent</translation>
    </message>
    <message>
        <source>&amp;What each model read</source>
        <translation>Ce &amp;qu’a lu chaque modèle</translation>
    </message>
    <message>
        <source>This word is ri&amp;ght</source>
        <translation>Ce mot est &amp;juste</translation>
    </message>
    <message>
        <source>Show &amp;other readings</source>
        <translation>&amp;Afficher d’autres lectures</translation>
    </message>
    <message>
        <source>Take reading &amp;{}</source>
        <translation>Prendre la lecture &amp;{}</translation>
    </message>
    <message>
        <source>&amp;Go back to the models&apos; reading</source>
        <translation>&amp;Revenir à la lecture des modèles</translation>
    </message>
    <message>
        <source>Mark as &amp;unclear</source>
        <translation>Marquer &amp;comme incertain</translation>
    </message>
    <message>
        <source>Mark as &amp;illegible</source>
        <translation>Marquer comme &amp;illisible</translation>
    </message>
    <message>
        <source>Mark as &amp;struck out</source>
        <translation>Marquer comme &amp;barré</translation>
    </message>
    <message>
        <source>Mark as inse&amp;rted</source>
        <translation>Marq&amp;uer comme ajouté</translation>
    </message>
    <message>
        <source>&amp;Draw a line</source>
        <translation>&amp;Tracer une ligne</translation>
    </message>
    <message>
        <source>&amp;Split at the cursor</source>
        <translation>Cou&amp;per au curseur</translation>
    </message>
    <message>
        <source>&amp;Join with the next line</source>
        <translation>Joindre à &amp;la ligne suivante</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>D&amp;elete the line</source>
        <translation>&amp;Supprimer la ligne</translation>
    </message>
    <message>
        <source>&amp;Leave out of what teaches</source>
        <translation>&amp;Exclure de l’apprentissage</translation>
    </message>
    <message>
        <source>&amp;Assign the line to a writer…</source>
        <translation>&amp;Attribuer la ligne à un scripteur…</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>Pa&amp;ge suivante</translation>
    </message>
    <message>
        <source>&amp;Previous page</source>
        <translation>Page p&amp;récédente</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Term&amp;iné</translation>
    </message>
    <message>
        <source>D&amp;etails…</source>
        <translation>&amp;Détails…</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>&amp;Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>T&amp;ourner à droite</translation>
    </message>
    <message>
        <source>&amp;Split a double page</source>
        <translation>&amp;Couper une double page</translation>
    </message>
    <message>
        <source>&amp;Ignore a part</source>
        <translation>Ignorer &amp;une partie</translation>
    </message>
    <message>
        <source>S&amp;top ignoring parts</source>
        <translation>&amp;Ne plus rien ignorer</translation>
    </message>
    <message>
        <source>&amp;Hide a part</source>
        <translation>&amp;Masquer une partie</translation>
    </message>
    <message>
        <source>Stop hiding &amp;parts</source>
        <translation>Ne &amp;plus rien masquer</translation>
    </message>
    <message>
        <source>Read imported text &amp;again</source>
        <translation>Relire &amp;le texte importé</translation>
    </message>
    <message>
        <source>&amp;Find the lines again</source>
        <translation>R&amp;echercher à nouveau les lignes</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>L&amp;angue…</translation>
    </message>
    <message>
        <source>Re&amp;move from the project</source>
        <translation>&amp;Retirer du projet</translation>
    </message>
    <message>
        <source>&amp;New writer…</source>
        <translation>Nouveau &amp;scripteur…</translation>
    </message>
    <message>
        <source>&amp;Split into pupils…</source>
        <translation>Répar&amp;tir par élève…</translation>
    </message>
    <message>
        <source>A new &amp;pupil starts here</source>
        <translation>Un nouvel élève commence &amp;ici</translation>
    </message>
    <message>
        <source>&amp;Assign the selected pages…</source>
        <translation>Attri&amp;buer les pages sélectionnées…</translation>
    </message>
    <message>
        <source>A&amp;ccuracy…</source>
        <translation>Pré&amp;cision…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>&amp;Export this writer…</source>
        <translation>E&amp;xporter ce scripteur…</translation>
    </message>
    <message>
        <source>&amp;Import a writer…</source>
        <translation>Importer &amp;un scripteur…</translation>
    </message>
    <message>
        <source>&amp;Forget this writer…</source>
        <translation>&amp;Oublier ce scripteur…</translation>
    </message>
    <message>
        <source>&amp;Line by line</source>
        <translation>&amp;Ligne par ligne</translation>
    </message>
    <message>
        <source>The &amp;page as text</source>
        <translation>La &amp;page en texte</translation>
    </message>
    <message>
        <source>Only the &amp;words to check</source>
        <translation>Seulement les &amp;mots à vérifier</translation>
    </message>
    <message>
        <source>Mar&amp;ks</source>
        <translation>M&amp;arques</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>A&amp;grandir</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>&amp;Fit the width</source>
        <translation>A&amp;juster à la largeur</translation>
    </message>
    <message>
        <source>&amp;Most doubtful first</source>
        <translation>Les plus &amp;douteuses d’abord</translation>
    </message>
    <message>
        <source>&amp;Switch between the text and the side panel</source>
        <translation>Passer du &amp;texte au volet latéral</translation>
    </message>
</context>
<context>
    <name>EnrolBar</name>
    <message>
        <source>Letters covered</source>
        <translation>Lettres couvertes</translation>
    </message>
    <message>
        <source>Type five lines</source>
        <translation>Saisir cinq lignes</translation>
    </message>
    <message>
        <source>This part reads worse than the rest. Five more lines would help here.</source>
        <translation>Cette partie est moins bien lue que le reste. Cinq lignes de plus aideraient ici.</translation>
    </message>
    <message>
        <source>Teach this hand</source>
        <translation>Enseigner cette écriture</translation>
    </message>
    <message>
        <source>This hand is unfamiliar, so the grey text is only a guess. Typing a few lines helps most. Check too that the page is upright and the scan sharp.</source>
        <translation>Cette écriture est inconnue&#xa0;: le texte gris n’est qu’une supposition. Le plus utile est de saisir quelques lignes. Vérifiez aussi que la page est droite et l’image nette.</translation>
    </message>
    <message>
        <source>Line {} of {}: make the chosen line say exactly what is written, mistakes and all, then press Enter.</source>
        <translation>Ligne {} sur {}&#xa0;: faites dire à la ligne choisie exactement ce qui est écrit, fautes comprises, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Letters covered:</source>
        <translation>Lettres couvertes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ErrorChart</name>
    <message>
        <source>Wrong characters in 100, by round: {}</source>
        <translation>Caractères faux sur 100, par passe&#xa0;: {}</translation>
    </message>
    <message>
        <source>the shipped model</source>
        <translation>le modèle fourni</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something unexpected went wrong. Your accepted lines are safe. The details are in {}</source>
        <translation>Une erreur inattendue s’est produite. Vos lignes validées sont en sécurité. Les détails sont dans {}</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>This document</source>
        <translation>Ce document</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Cette page</translation>
    </message>
    <message>
        <source>The selected pages</source>
        <translation>Les pages sélectionnées</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Tout le projet</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Pages</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Document Word</translation>
    </message>
    <message>
        <source>Searchable PDF</source>
        <translation>PDF interrogeable</translation>
    </message>
    <message>
        <source>Web edition</source>
        <translation>Édition web</translation>
    </message>
    <message>
        <source>Excel sheet of the tables</source>
        <translation>Feuille Excel des tableaux</translation>
    </message>
    <message>
        <source>Spreadsheet of the lines (CSV)</source>
        <translation>Tableau des lignes (CSV)</translation>
    </message>
    <message>
        <source>PAGE XML for Transkribus</source>
        <translation>PAGE XML pour Transkribus</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>each document</source>
        <translation>chaque document</translation>
    </message>
    <message>
        <source>each pupil</source>
        <translation>chaque élève</translation>
    </message>
    <message>
        <source>each writer</source>
        <translation>chaque scripteur</translation>
    </message>
    <message>
        <source>each page</source>
        <translation>chaque page</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>l’ensemble</translation>
    </message>
    <message>
        <source>&amp;One file for</source>
        <translation>&amp;Un fichier pour</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Tel que saisi</translation>
    </message>
    <message>
        <source>Diplomatic</source>
        <translation>Diplomatique</translation>
    </message>
    <message>
        <source>Reading text</source>
        <translation>Texte de lecture</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>En toutes lettres</translation>
    </message>
    <message>
        <source>Library of Congress</source>
        <translation>Library of Congress</translation>
    </message>
    <message>
        <source>Leiden</source>
        <translation>Leyde</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Notre convention</translation>
    </message>
    <message>
        <source>Mar&amp;ks are written</source>
        <translation>&amp;Notation des marques</translation>
    </message>
    <message>
        <source>Rules for marks</source>
        <translation>Règles des marques</translation>
    </message>
    <message>
        <source>Web address, for &amp;IIIF</source>
        <translation>&amp;Adresse web, pour IIIF</translation>
    </message>
    <message>
        <source>Only the &amp;accepted lines</source>
        <translation>&amp;Seulement les lignes validées</translation>
    </message>
    <message>
        <source>&amp;Join lines into paragraphs</source>
        <translation>&amp;Joindre les lignes en paragraphes</translation>
    </message>
    <message>
        <source>Keep struck-out text, and show &amp;marks</source>
        <translation>&amp;Garder le texte barré et montrer les marques</translation>
    </message>
    <message>
        <source>&amp;Highlight the words that need checking</source>
        <translation>Surligner &amp;les mots à vérifier</translation>
    </message>
    <message>
        <source>Put the &amp;scan beside the text</source>
        <translation>&amp;Mettre l’image à côté du texte</translation>
    </message>
    <message>
        <source>Keep the ink of &amp;deleted lines</source>
        <translation>Garder l’&amp;image des lignes supprimées</translation>
    </message>
    <message>
        <source>Give the &amp;writers&apos; names</source>
        <translation>&amp;Donner le nom des scripteurs</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Scans, PDF, Word, PAGE, ALTO and zips ({});;All files (*)</source>
        <translation>Images, PDF, Word, PAGE, ALTO et zip ({});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Add scans</source>
        <translation>Ajouter des images</translation>
    </message>
    <message>
        <source>Folder of models</source>
        <translation>Dossier de modèles</translation>
    </message>
    <message>
        <source>Kind of project</source>
        <translation>Type de projet</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Text and Word files (*.txt *.docx);;All files (*)</source>
        <translation>Fichiers texte et Word (*.txt *.docx);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Transcript of this document</source>
        <translation>Transcription de ce document</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Pasted {}</source>
        <translation>Collé {}</translation>
    </message>
    <message>
        <source>There is no picture or file on the clipboard.</source>
        <translation>Le presse-papiers ne contient ni image ni fichier.</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Lire ce projet avec lui</translation>
    </message>
    <message>
        <source>The model “{}” has been imported.</source>
        <translation>Le modèle «&#xa0;{}&#xa0;» a été importé.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>no such file or directory</source>
        <translation>ce fichier ou ce dossier n’existe pas</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>no space left on device</source>
        <translation>il n’y a plus de place sur le disque</translation>
    </message>
    <message>
        <source>read-only file system</source>
        <translation>le disque est en lecture seule</translation>
    </message>
    <message>
        <source>is a directory</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>not a directory</source>
        <translation>ce n’est pas un dossier</translation>
    </message>
    <message>
        <source>a class list may have up to {} rows; export one class at a time</source>
        <translation>une liste de classe peut avoir jusqu’à {} lignes&#xa0;; exportez une classe à la fois</translation>
    </message>
    <message>
        <source>no names were found in it</source>
        <translation>aucun nom n’y a été trouvé</translation>
    </message>
    <message>
        <source>a class list must be a CSV, text or .xlsx file; save it as one of these</source>
        <translation>une liste de classe doit être un fichier CSV, texte ou .xlsx&#xa0;; enregistrez-la ainsi</translation>
    </message>
    <message>
        <source>on page {}, some ink looks like writing and was not read, at these pixels: {}</source>
        <translation>à la page {}, des traces ressemblent à de l’écriture et n’ont pas été lues, à ces pixels&#xa0;: {}</translation>
    </message>
    <message>
        <source>on page {}, these lines have the transcript&apos;s words as a draft, and need a look: {}</source>
        <translation>à la page {}, ces lignes ont le texte de la transcription en brouillon, et sont à regarder&#xa0;: {}</translation>
    </message>
    <message>
        <source>some ink looks like writing and was not read, at these pixels: {}</source>
        <translation>des traces ressemblent à de l’écriture et n’ont pas été lues, à ces pixels&#xa0;: {}</translation>
    </message>
    <message>
        <source>hidden parts are left out, both their ink and their text</source>
        <translation>les parties masquées sont omises, image et texte</translation>
    </message>
    <message>
        <source>the ink of deleted lines, or of other writers&apos; lines, is left out</source>
        <translation>l’image des lignes supprimées, ou de celles d’autres scripteurs, est omise</translation>
    </message>
    <message>
        <source>this format has no place for tags; PAGE, TEI and JSON keep them</source>
        <translation>ce format n’a pas de place pour les balises&#xa0;; PAGE, TEI et JSON les gardent</translation>
    </message>
    <message>
        <source>this format has no place for a page&apos;s note; TEI, JSON and the web edition keep it</source>
        <translation>ce format n’a pas de place pour la note d’une page&#xa0;; TEI, JSON et l’édition web la gardent</translation>
    </message>
    <message>
        <source>ALTO tags whole words, so only htrdesk will see a tag&apos;s exact extent</source>
        <translation>ALTO balise des mots entiers&#xa0;: seul htrdesk verra l’étendue exacte d’une balise</translation>
    </message>
    <message>
        <source>this format has no place for a table&apos;s rows and columns; Excel, Word and PAGE keep them</source>
        <translation>ce format n’a pas de place pour les lignes et colonnes d’un tableau&#xa0;; Excel, Word et PAGE les gardent</translation>
    </message>
    <message>
        <source>on a page with a table, the text outside it is left out; Word and CSV keep that</source>
        <translation>sur une page avec un tableau, le texte hors du tableau est omis&#xa0;; Word et CSV le gardent</translation>
    </message>
    <message>
        <source>words that are plainly struck out are left out; an export that shows marks keeps them</source>
        <translation>les mots nettement barrés sont omis&#xa0;; un export qui montre les marques les garde</translation>
    </message>
    <message>
        <source>the teacher&apos;s notes are left out of the text; an export that shows marks keeps them</source>
        <translation>les annotations de l’enseignant sont omises du texte&#xa0;; un export qui montre les marques les garde</translation>
    </message>
    <message>
        <source>the imported file has text that is in no line; only PAGE keeps that</source>
        <translation>le fichier importé a du texte qui n’est dans aucune ligne&#xa0;; seul PAGE le garde</translation>
    </message>
    <message>
        <source>the rest of the imported file&apos;s details are only kept in its own format</source>
        <translation>les autres détails du fichier importé ne sont gardés que dans son propre format</translation>
    </message>
    <message>
        <source>the transcript fits no line of page {}</source>
        <translation>la transcription ne correspond à aucune ligne de la page {}</translation>
    </message>
    <message>
        <source>these lines have the transcript&apos;s words as a draft, and need a look: {}</source>
        <translation>ces lignes ont le texte de la transcription en brouillon, et sont à regarder&#xa0;: {}</translation>
    </message>
    <message>
        <source>PAGE 2013 has no place for some of the imported file&apos;s details; PAGE 2019 keeps them</source>
        <translation>PAGE 2013 n’a pas de place pour certains détails du fichier importé&#xa0;; PAGE 2019 les garde</translation>
    </message>
    <message>
        <source>this folder holds no scans</source>
        <translation>ce dossier ne contient aucune image</translation>
    </message>
    <message>
        <source>a PAGE file gives the same scan the same text, and is used in its place</source>
        <translation>un fichier PAGE donne le même texte à la même image, et sert à sa place</translation>
    </message>
    <message>
        <source>this is not a scan, a PAGE or ALTO file, or a Word file with pictures</source>
        <translation>ce n’est ni une image, ni un fichier PAGE ou ALTO, ni un fichier Word avec des images</translation>
    </message>
    <message>
        <source>it is hidden; add it by itself if you want it</source>
        <translation>il est caché&#xa0;; ajoutez-le seul si vous le voulez</translation>
    </message>
    <message>
        <source>it is a link to another folder; add that by itself if you want it</source>
        <translation>c’est un lien vers un autre dossier&#xa0;; ajoutez celui-ci seul si vous le voulez</translation>
    </message>
    <message>
        <source>it is a broken link, or not an ordinary file</source>
        <translation>c’est un lien rompu, ou ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it describes {} page(s), but {} has {}</source>
        <translation>il décrit {} page(s), mais {} en a {}</translation>
    </message>
    <message>
        <source>this is neither a PAGE nor an ALTO file</source>
        <translation>ce n’est ni un fichier PAGE ni un fichier ALTO</translation>
    </message>
    <message>
        <source>it uses XML entities, which are never resolved, so text would be lost</source>
        <translation>il utilise des entités XML, qui ne sont jamais résolues&#xa0;: du texte serait perdu</translation>
    </message>
    <message>
        <source>it describes no page</source>
        <translation>il ne décrit aucune page</translation>
    </message>
    <message>
        <source>a page has more than {:,} lines</source>
        <translation>une page a plus de {:,} lignes</translation>
    </message>
    <message>
        <source>the notes that htrdesk left in it are damaged</source>
        <translation>les notes que htrdesk y a laissées sont abîmées</translation>
    </message>
    <message>
        <source>this is not well-formed XML ({})</source>
        <translation>ce n’est pas du XML bien formé ({})</translation>
    </message>
    <message>
        <source>a line is longer than {:,} characters</source>
        <translation>une ligne dépasse {:,} caractères</translation>
    </message>
    <message>
        <source>the line “{}” has text, but its coordinates are missing</source>
        <translation>la ligne «&#xa0;{}&#xa0;» a du texte, mais pas de coordonnées</translation>
    </message>
    <message>
        <source>a line&apos;s coordinates or notes are missing or damaged</source>
        <translation>les coordonnées ou les notes d’une ligne manquent ou sont abîmées</translation>
    </message>
    <message>
        <source>the file is larger than {} MB</source>
        <translation>le fichier dépasse {} Mo</translation>
    </message>
    <message>
        <source>its units are not pixels, and it gives no page size to convert them by</source>
        <translation>ses unités ne sont pas des pixels, et il ne donne pas de taille de page pour les convertir</translation>
    </message>
    <message>
        <source>it declares a page of {}, {} is {}, and it is ambiguous which of the two its coordinates follow</source>
        <translation>il déclare une page de {}, {} mesure {}, et on ne sait pas à laquelle des deux tailles ses coordonnées se rapportent</translation>
    </message>
    <message>
        <source>its scan, {}, is not beside it</source>
        <translation>son image, {}, n’est pas à côté de lui</translation>
    </message>
    <message>
        <source>its scan is not beside it</source>
        <translation>son image n’est pas à côté de lui</translation>
    </message>
    <message>
        <source>its scan could be {} or {}; put the right one beside it</source>
        <translation>son image pourrait être {} ou {}&#xa0;; mettez la bonne à côté de lui</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>htrdesk does not read {} files; save it as PDF, TIFF or JPEG and add that</source>
        <translation>htrdesk ne lit pas les fichiers {}&#xa0;; enregistrez-le en PDF, TIFF ou JPEG, et ajoutez ce fichier</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>l’image est abîmée ou incomplète</translation>
    </message>
    <message>
        <source>the image is larger than {} megapixels</source>
        <translation>l’image dépasse {} mégapixels</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>le PDF demande un mot de passe</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut short</source>
        <translation>le PDF est abîmé ou incomplet</translation>
    </message>
    <message>
        <source>this is not a scan in a format that htrdesk reads, or it is damaged</source>
        <translation>ce n’est pas une image dans un format que lit htrdesk, ou elle est abîmée</translation>
    </message>
    <message>
        <source>this is not a scan; if it is a transcript, give it with --transcript</source>
        <translation>ce n’est pas une image&#xa0;; si c’est une transcription, donnez-la avec --transcript</translation>
    </message>
    <message>
        <source>this Word file holds no pictures; if it is a transcript, give it with --transcript</source>
        <translation>ce fichier Word ne contient pas d’image&#xa0;; si c’est une transcription, donnez-la avec --transcript</translation>
    </message>
    <message>
        <source>a zip inside a zip is not opened; unpack the outer one first</source>
        <translation>un zip dans un zip n’est pas ouvert&#xa0;; décompressez d’abord le premier</translation>
    </message>
    <message>
        <source>on page {}, {}</source>
        <translation>à la page {}, {}</translation>
    </message>
    <message>
        <source>this is not a Word file; save it as .docx or as plain text</source>
        <translation>ce n’est pas un fichier Word&#xa0;; enregistrez-le en .docx ou en texte brut</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>le fichier est abîmé ou incomplet</translation>
    </message>
    <message>
        <source>it may have up to {} rows; split it</source>
        <translation>il peut avoir jusqu’à {} lignes&#xa0;; divisez-le</translation>
    </message>
    <message>
        <source>a table must be a CSV or .xlsx file; save it as one of these</source>
        <translation>un tableau doit être un fichier CSV ou .xlsx&#xa0;; enregistrez-le ainsi</translation>
    </message>
    <message>
        <source>this is not an Excel file, or it is damaged</source>
        <translation>ce n’est pas un fichier Excel, ou il est abîmé</translation>
    </message>
    <message>
        <source>a quotation mark in it is not closed, or the file is cut short</source>
        <translation>un guillemet n’y est pas fermé, ou le fichier est incomplet</translation>
    </message>
    <message>
        <source>a file of this kind may have up to {} MB; split it</source>
        <translation>un fichier de ce type peut faire jusqu’à {} Mo&#xa0;; divisez-le</translation>
    </message>
    <message>
        <source>htrdesk wrote this file and nobody has corrected it, so it is not a transcript</source>
        <translation>htrdesk a écrit ce fichier et personne ne l’a corrigé&#xa0;: ce n’est donc pas une transcription</translation>
    </message>
    <message>
        <source>a transcript must be plain text or a .docx file; save it as one of these</source>
        <translation>une transcription doit être du texte brut ou un fichier .docx&#xa0;; enregistrez-la ainsi</translation>
    </message>
    <message>
        <source>this transcript has no text</source>
        <translation>cette transcription n’a pas de texte</translation>
    </message>
    <message>
        <source>this model file is damaged or of another kind</source>
        <translation>ce fichier de modèle est abîmé ou d’un autre type</translation>
    </message>
    <message>
        <source>this model was made by a newer htrdesk; update to use it</source>
        <translation>ce modèle vient d’un htrdesk plus récent&#xa0;; mettez à jour pour l’utiliser</translation>
    </message>
    <message>
        <source>this model file is missing</source>
        <translation>ce fichier de modèle manque</translation>
    </message>
    <message>
        <source>reading it failed unexpectedly ({!r})</source>
        <translation>sa lecture a échoué de façon inattendue ({!r})</translation>
    </message>
    <message>
        <source>pages that are withheld, and are left out: {}</source>
        <translation>pages exclues de la publication, et omises&#xa0;: {}</translation>
    </message>
    <message>
        <source>this folder is as it was, with anything that you have since withheld</source>
        <translation>ce dossier est resté tel quel, avec tout ce que vous avez exclu depuis</translation>
    </message>
    <message>
        <source>{}.safetensors only works with the {}.safetensors that was trained with it</source>
        <translation>{}.safetensors ne marche qu’avec le {}.safetensors entraîné avec lui</translation>
    </message>
    <message>
        <source>this folder holds no models of htrdesk&apos;s</source>
        <translation>ce dossier ne contient aucun modèle de htrdesk</translation>
    </message>
    <message>
        <source>this is not a model of htrdesk&apos;s</source>
        <translation>ce n’est pas un modèle de htrdesk</translation>
    </message>
    <message>
        <source>the context model needs a typed line, and this page has none</source>
        <translation>le modèle de contexte demande une ligne saisie, et cette page n’en a pas</translation>
    </message>
    <message>
        <source>an item starts at this page already</source>
        <translation>une pièce commence déjà à cette page</translation>
    </message>
    <message>
        <source>it has several pages; choose a file with just this one</source>
        <translation>il a plusieurs pages&#xa0;; choisissez un fichier qui n’a que celle-ci</translation>
    </message>
    <message>
        <source>it does not seem to show the same page, so nothing was changed</source>
        <translation>il ne semble pas montrer la même page&#xa0;: rien n’a été changé</translation>
    </message>
    <message>
        <source>it needs a column headed “Reference code” or “File name”</source>
        <translation>il lui faut une colonne intitulée «&#xa0;Cote&#xa0;» ou «&#xa0;Fichier&#xa0;»</translation>
    </message>
    <message>
        <source>“{}” fits several entries, so nothing was taken; tell them apart</source>
        <translation>«&#xa0;{}&#xa0;» correspond à plusieurs notices, et rien n’a été repris&#xa0;; distinguez-les</translation>
    </message>
    <message>
        <source>a collection cannot be put inside itself</source>
        <translation>un fonds ne peut pas être rangé en lui-même</translation>
    </message>
    <message>
        <source>two columns are both for “{}”; rename one</source>
        <translation>deux colonnes servent toutes deux à «&#xa0;{}&#xa0;»&#xa0;; renommez-en une</translation>
    </message>
    <message>
        <source>say who wrote each sheet first, so that nobody gets another&apos;s answers</source>
        <translation>dites d’abord qui a écrit chaque copie, pour que personne n’ait les réponses d’un autre</translation>
    </message>
    <message>
        <source>say who wrote each sheet first, so that nobody gets another&apos;s work</source>
        <translation>dites d’abord qui a écrit chaque copie, pour que personne n’ait le travail d’un autre</translation>
    </message>
    <message>
        <source>a Hunspell dictionary is a .dic and an .aff file of one name, in one folder</source>
        <translation>un dictionnaire Hunspell est un fichier .dic et un fichier .aff du même nom, dans un même dossier</translation>
    </message>
    <message>
        <source>this dictionary is damaged, or is not Hunspell&apos;s</source>
        <translation>ce dictionnaire est abîmé, ou n’est pas pour Hunspell</translation>
    </message>
    <message>
        <source>a model needs {} checked lines on {} pages</source>
        <translation>un modèle demande {} lignes vérifiées sur {} pages</translation>
    </message>
    <message>
        <source>this entry has pages of its own, so it stays</source>
        <translation>cette notice a ses propres pages&#xa0;: elle reste</translation>
    </message>
    <message>
        <source>these lines have different writers; assign them to the same one first</source>
        <translation>ces lignes ont des scripteurs différents&#xa0;; attribuez-les d’abord au même</translation>
    </message>
    <message>
        <source>the line that you typed in is no longer there. You typed: {}</source>
        <translation>la ligne où vous avez tapé n’existe plus. Vous aviez tapé&#xa0;: {}</translation>
    </message>
    <message>
        <source>these pages belong to several named writers, so they were not given to one</source>
        <translation>ces pages sont à plusieurs scripteurs nommés, et n’ont donc pas été attribuées à un seul</translation>
    </message>
    <message>
        <source>page {} was erased with a writer who is forgotten</source>
        <translation>la page {} a été effacée avec un scripteur oublié</translation>
    </message>
    <message>
        <source>a volunteer has this page; merge their work first</source>
        <translation>un bénévole a cette page&#xa0;; intégrez d’abord son travail</translation>
    </message>
    <message>
        <source>the project is already open in another window</source>
        <translation>le projet est déjà ouvert dans une autre fenêtre</translation>
    </message>
    <message>
        <source>the project or its folder is read-only; copy it somewhere else to work on it</source>
        <translation>le projet ou son dossier est en lecture seule&#xa0;; copiez-le ailleurs pour y travailler</translation>
    </message>
    <message>
        <source>this folder cannot lock files; keep the project on this computer&apos;s own disk</source>
        <translation>ce dossier ne peut pas verrouiller de fichiers&#xa0;; gardez le projet sur le disque de cet ordinateur</translation>
    </message>
    <message>
        <source>the disk is full, so the last change was not saved; free some space</source>
        <translation>le disque est plein, et la dernière modification n’a pas été enregistrée&#xa0;; libérez de la place</translation>
    </message>
    <message>
        <source>the disk is full or cannot be written, so the last change was not saved</source>
        <translation>le disque est plein ou protégé, et la dernière modification n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>the project cannot be opened or written here</source>
        <translation>le projet ne peut être ni ouvert ni écrit ici</translation>
    </message>
    <message>
        <source>the project is damaged; it has not been changed, so restore a backup</source>
        <translation>le projet est abîmé&#xa0;; il n’a pas été modifié, restaurez une sauvegarde</translation>
    </message>
    <message>
        <source>this is not an htrdesk project, or it is damaged; it has not been changed</source>
        <translation>ce n’est pas un projet htrdesk, ou il est abîmé&#xa0;; il n’a pas été modifié</translation>
    </message>
    <message>
        <source>another program is using the project</source>
        <translation>un autre programme utilise le projet</translation>
    </message>
    <message>
        <source>another copy has taken the place of the open project</source>
        <translation>une autre copie a pris la place du projet ouvert</translation>
    </message>
    <message>
        <source>the open project has been moved or deleted</source>
        <translation>le projet ouvert a été déplacé ou supprimé</translation>
    </message>
    <message>
        <source>another copy has taken the place of the open project, and there was no backup to go on from</source>
        <translation>une autre copie a pris la place du projet ouvert, et il n’y avait pas de sauvegarde pour continuer</translation>
    </message>
    <message>
        <source>the project was saved by a newer htrdesk; update to open it</source>
        <translation>le projet a été enregistré par un htrdesk plus récent&#xa0;; mettez à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>there is no such project</source>
        <translation>ce projet n’existe pas</translation>
    </message>
    <message>
        <source>its copy of {} is damaged</source>
        <translation>sa copie de {} est abîmée</translation>
    </message>
    <message>
        <source>the file is damaged or cut short, so nothing was taken; ask for it again</source>
        <translation>le fichier est abîmé ou incomplet, et rien n’a été repris&#xa0;; redemandez-le</translation>
    </message>
    <message>
        <source>this is a project of its own, not pages that were handed out</source>
        <translation>c’est un projet à part entière, et non des pages confiées</translation>
    </message>
    <message>
        <source>give the volunteer&apos;s name</source>
        <translation>donnez le nom du bénévole</translation>
    </message>
    <message>
        <source>hand out from 1 to {} pages at a time</source>
        <translation>confiez de 1 à {} pages à la fois</translation>
    </message>
    <message>
        <source>these pages were handed out by another project, so nothing was taken</source>
        <translation>ces pages ont été confiées par un autre projet, et rien n’a été repris</translation>
    </message>
    <message>
        <source>there is no merge to undo</source>
        <translation>il n’y a pas d’intégration à annuler</translation>
    </message>
    <message>
        <source>it has no writer called {}; its writers are: {}</source>
        <translation>il n’a pas de scripteur nommé {}&#xa0;; ses scripteurs sont&#xa0;: {}</translation>
    </message>
    <message>
        <source>several of its writers are called {}; rename one in the window</source>
        <translation>plusieurs de ses scripteurs s’appellent {}&#xa0;; renommez-en un dans la fenêtre</translation>
    </message>
    <message>
        <source>no line of {} has been accepted yet</source>
        <translation>aucune ligne de {} n’a encore été validée</translation>
    </message>
    <message>
        <source>the project&apos;s file is out of reach; save everything elsewhere first</source>
        <translation>le fichier du projet est inaccessible&#xa0;; enregistrez d’abord tout ailleurs</translation>
    </message>
    <message>
        <source>a title had their name or part of it, and is now “{}”</source>
        <translation>un titre contenait son nom, ou une partie, et devient «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>the project&apos;s own name has the writer&apos;s in it; close it and rename it</source>
        <translation>le nom du projet contient celui du scripteur&#xa0;; fermez-le et renommez-le</translation>
    </message>
    <message>
        <source>the writer is forgotten and the project is saved, but traces may remain in its backups or unused space; free as much disk space as the project takes, and they will be erased when it is next closed or opened</source>
        <translation>le scripteur est oublié et le projet enregistré, mais des traces peuvent rester dans ses sauvegardes ou son espace inutilisé&#xa0;; libérez autant de place qu’en prend le projet, et elles seront effacées à sa prochaine fermeture ou ouverture</translation>
    </message>
    <message>
        <source>the writer is forgotten, but this file may name them and could not be erased</source>
        <translation>le scripteur est oublié, mais ce fichier le nomme peut-être et n’a pas pu être effacé</translation>
    </message>
    <message>
        <source>this is not an htrdesk writer file, or it is damaged</source>
        <translation>ce n’est pas un fichier de scripteur de htrdesk, ou il est abîmé</translation>
    </message>
    <message>
        <source>several writers here are called {}; rename the others first</source>
        <translation>plusieurs scripteurs s’appellent ici {}&#xa0;; renommez d’abord les autres</translation>
    </message>
    <message>
        <source>this writer was saved by a newer htrdesk; update to open it</source>
        <translation>ce scripteur a été enregistré par un htrdesk plus récent&#xa0;; mettez à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>this language model is damaged</source>
        <translation>ce modèle de langue est abîmé</translation>
    </message>
    <message>
        <source>it needs a password; unpack it first</source>
        <translation>il demande un mot de passe&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>it unpacks to more than {} MB; unpack it first</source>
        <translation>décompressé, il dépasse {} Mo&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>it is packed in an unusual way; unpack it first</source>
        <translation>il est compressé de façon inhabituelle&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>the zip holds no such file</source>
        <translation>le zip ne contient pas ce fichier</translation>
    </message>
    <message>
        <source>it holds more than {:,} files or {} GB; unpack it first</source>
        <translation>il contient plus de {:,} fichiers ou {} Go&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>it is open in another program, or read-only; close it and try again</source>
        <translation>il est ouvert dans un autre programme, ou en lecture seule&#xa0;; fermez-le et réessayez</translation>
    </message>
    <message>
        <source>a transcript needs its scans; add those first, or drop both together</source>
        <translation>une transcription a besoin de ses images&#xa0;; ajoutez-les d’abord, ou déposez le tout ensemble</translation>
    </message>
    <message>
        <source>a project of this name is already there; open it, or choose another name</source>
        <translation>un projet de ce nom existe déjà&#xa0;; ouvrez-le, ou choisissez un autre nom</translation>
    </message>
    <message>
        <source>a file of this name is already there</source>
        <translation>un fichier de ce nom existe déjà</translation>
    </message>
    <message>
        <source>what you typed cannot be saved yet; free some disk space first</source>
        <translation>votre saisie ne peut pas encore être enregistrée&#xa0;; libérez d’abord de la place</translation>
    </message>
</context>
<context>
    <name>FileJobs</name>
    <message>
        <source>Placing the transcript</source>
        <translation>Placement de la transcription</translation>
    </message>
    <message>
        <source>The transcript is still being placed. If you leave now, no line will get its text.</source>
        <translation>La transcription est encore en cours de placement. Si vous quittez maintenant, aucune ligne ne recevra son texte.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>Vérification du modèle</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écriture</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Looking at the other pages</source>
        <translation>Examen des autres pages</translation>
    </message>
    <message>
        <source>Pages on which this part is now ignored: {}</source>
        <translation>Pages où cette partie est désormais ignorée&#xa0;: {}</translation>
    </message>
    <message>
        <source>The part that you marked is still being looked for. If you leave now, it will not be ignored.</source>
        <translation>La partie marquée est encore recherchée. Si vous quittez maintenant, elle ne sera pas ignorée.</translation>
    </message>
    <message>
        <source>Pages on which this part&apos;s ink and text now stay out of every export: {}</source>
        <translation>Pages où l’image et le texte de cette partie sont désormais exclus de tout export&#xa0;: {}</translation>
    </message>
    <message>
        <source>The part that you marked is still being looked for. If you leave now, it will not be hidden.</source>
        <translation>La partie marquée est encore recherchée. Si vous quittez maintenant, elle ne sera pas masquée.</translation>
    </message>
    <message>
        <source>Pages that now have these columns: {}. Pages that look different and were left: {}.</source>
        <translation>Pages qui ont maintenant ces colonnes&#xa0;: {}. Pages différentes, laissées telles quelles&#xa0;: {}.</translation>
    </message>
    <message>
        <source>The columns are still being looked for. If you leave now, the other pages will not get them.</source>
        <translation>Les colonnes sont encore recherchées. Si vous quittez maintenant, les autres pages ne les auront pas.</translation>
    </message>
    <message>
        <source>Sheets that have this box: {} of {}.</source>
        <translation>Copies qui ont ce cadre&#xa0;: {} sur {}.</translation>
    </message>
    <message>
        <source>Finding the box on each sheet</source>
        <translation>Recherche du cadre sur chaque copie</translation>
    </message>
    <message>
        <source>The export has not finished. If you leave now, some of its files will be missing.</source>
        <translation>L’export n’est pas terminé. Si vous quittez maintenant, il manquera des fichiers.</translation>
    </message>
    <message>
        <source>Adding pages</source>
        <translation>Ajout des pages</translation>
    </message>
    <message>
        <source>Adding was undone before it had finished. Add the scans again to get them all.</source>
        <translation>L’ajout a été annulé avant la fin. Ajoutez à nouveau les images pour les avoir toutes.</translation>
    </message>
    <message>
        <source>This scan was already in the project.</source>
        <translation>Cette image était déjà dans le projet.</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Show all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtrer…</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>Show and search only these pages</source>
        <translation>N’afficher et ne chercher que ces pages</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;Dans</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>É&amp;tat</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Scripteur</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>D&amp;ate</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>&amp;Balise</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
    <message>
        <source>Pages: {}</source>
        <translation>Pages&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>ForgetClassDialog</name>
    <message>
        <source>Forget a class</source>
        <translation>Oublier une classe</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>The class is erased, with each pupil&apos;s name and all that they have taught; so are the project&apos;s backups. A pupil who is in another class stays. This cannot be undone. Original scans and exports are not touched.</source>
        <translation>La classe est effacée, avec le nom de chaque élève et tout ce qui a été appris de lui, ainsi que les sauvegardes du projet. Un élève qui est dans une autre classe reste. C’est irréversible. Les images d’origine et les exports ne sont pas touchés.</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>Erase their &amp;pages and text too</source>
        <translation>&amp;Effacer aussi les pages et leur texte</translation>
    </message>
    <message>
        <source>Their pages stay as they are, with any name that is written on them.</source>
        <translation>Ses pages restent telles quelles, avec tout nom qui y est écrit.</translation>
    </message>
</context>
<context>
    <name>FormDialog</name>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Choisir…</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>Guides</source>
        <translation>Guides (en anglais)</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Pour les enseignants</translation>
    </message>
    <message>
        <source>For archivists</source>
        <translation>Pour les archivistes</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
</context>
<context>
    <name>IndexDialog</name>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Graphies</translation>
    </message>
    <message>
        <source>Authority id</source>
        <translation>Identifiant d’autorité</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Occurrences</translation>
    </message>
    <message>
        <source>&amp;Name and authority id…</source>
        <translation>&amp;Nom et identifiant d’autorité…</translation>
    </message>
    <message>
        <source>&amp;Merge the chosen entries…</source>
        <translation>&amp;Fusionner les entrées choisies…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Entry in the index</source>
        <translation>Entrée de l’index</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The text itself stays as it was written.</source>
        <translation>Le texte lui-même reste tel qu’il a été écrit.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>N&amp;om</translation>
    </message>
    <message>
        <source>&amp;Authority id</source>
        <translation>&amp;Identifiant d’autorité</translation>
    </message>
</context>
<context>
    <name>KindChoice</name>
    <message>
        <source>A &amp;class: pupils&apos; work, a few pages from each</source>
        <translation>&amp;Une classe&#xa0;: des travaux d’élèves, quelques pages chacun</translation>
    </message>
    <message>
        <source>A co&amp;llection: letters, diaries and registers</source>
        <translation>Un &amp;fonds&#xa0;: lettres, journaux et registres</translation>
    </message>
    <message>
        <source>What will you read? You can change this later, in the File menu.</source>
        <translation>Qu’allez-vous lire&#xa0;? Vous pourrez changer plus tard, dans le menu Fichier.</translation>
    </message>
</context>
<context>
    <name>LayoutCommands</name>
    <message>
        <source>Make a line of &amp;unread writing</source>
        <translation>&amp;Faire une ligne de l’écriture non lue</translation>
    </message>
    <message>
        <source>The rest is not &amp;writing</source>
        <translation>&amp;Le reste n’est pas de l’écriture</translation>
    </message>
    <message>
        <source>&amp;Edit regions and borders</source>
        <translation>&amp;Modifier les zones et les bordures</translation>
    </message>
    <message>
        <source>&amp;Draw a region</source>
        <translation>&amp;Tracer une zone</translation>
    </message>
    <message>
        <source>&amp;Start a region at this line</source>
        <translation>&amp;Commencer une zone à cette ligne</translation>
    </message>
    <message>
        <source>&amp;Merge with the next region</source>
        <translation>Fusionner &amp;avec la zone suivante</translation>
    </message>
    <message>
        <source>Read this region e&amp;arlier</source>
        <translation>Lire cette &amp;zone plus tôt</translation>
    </message>
    <message>
        <source>Read this region &amp;later</source>
        <translation>Lire cette zone &amp;plus tard</translation>
    </message>
    <message>
        <source>Kind of &amp;region…</source>
        <translation>Type &amp;de zone…</translation>
    </message>
    <message>
        <source>&amp;Kind of line…</source>
        <translation>T&amp;ype de ligne…</translation>
    </message>
    <message>
        <source>Insert a word earl&amp;ier</source>
        <translation>&amp;Insérer un mot plus tôt</translation>
    </message>
    <message>
        <source>I&amp;nsert a word later</source>
        <translation>Insérer &amp;un mot plus tard</translation>
    </message>
    <message>
        <source>Leave out &amp;page numbers and print</source>
        <translation>&amp;Omettre les numéros de page et l’imprimé</translation>
    </message>
    <message>
        <source>Go to the &amp;grid</source>
        <translation>Aller à &amp;la grille</translation>
    </message>
    <message>
        <source>This column &amp;holds…</source>
        <translation>C&amp;ette colonne contient…</translation>
    </message>
    <message>
        <source>Draw a &amp;table</source>
        <translation>&amp;Tracer un tableau</translation>
    </message>
    <message>
        <source>Add a &amp;column border</source>
        <translation>Ajouter une &amp;bordure de colonne</translation>
    </message>
    <message>
        <source>Add a &amp;row border</source>
        <translation>&amp;Ajouter une bordure de rangée</translation>
    </message>
    <message>
        <source>Remove a &amp;border</source>
        <translation>&amp;Retirer une bordure</translation>
    </message>
    <message>
        <source>This is &amp;not a table</source>
        <translation>&amp;Ce n’est pas un tableau</translation>
    </message>
    <message>
        <source>Apply these columns to the &amp;following pages</source>
        <translation>Appliquer ces colonnes aux &amp;pages suivantes</translation>
    </message>
    <message>
        <source>That changes nothing here.</source>
        <translation>Cela ne change rien ici.</translation>
    </message>
    <message>
        <source>That is outside the table.</source>
        <translation>C’est en dehors du tableau.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Note in the margin</source>
        <translation>Note marginale</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Numéro de page</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Cachet</translation>
    </message>
    <message>
        <source>Kind of region</source>
        <translation>Type de zone</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;It is</source>
        <translation>C’e&amp;st</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Kind of line</source>
        <translation>Type de ligne</translation>
    </message>
    <message>
        <source>An insertion into the line below</source>
        <translation>Un ajout à la ligne du dessous</translation>
    </message>
    <message>
        <source>The teacher&apos;s note</source>
        <translation>Une annotation de l’enseignant</translation>
    </message>
    <message>
        <source>The pupil&apos;s name</source>
        <translation>Le nom de l’élève</translation>
    </message>
    <message>
        <source>Handwriting</source>
        <translation>Manuscrit</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimé</translation>
    </message>
    <message>
        <source>Typescript</source>
        <translation>Dactylographié</translation>
    </message>
    <message>
        <source>&amp;Made as</source>
        <translation>Procé&amp;dé</translation>
    </message>
    <message>
        <source>This helps to choose between characters that look alike. What is clearly written stays.</source>
        <translation>Cela aide à choisir entre des caractères qui se ressemblent. Ce qui est clairement écrit reste.</translation>
    </message>
    <message>
        <source>Column {}</source>
        <translation>Colonne {}</translation>
    </message>
    <message>
        <source>Any text</source>
        <translation>Texte libre</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>It &amp;holds</source>
        <translation>Co&amp;ntenu</translation>
    </message>
</context>
<context>
    <name>LayoutItems</name>
    <message>
        <source>This looks like writing, and was not read. Click to make a line of it.</source>
        <translation>Cela ressemble à de l’écriture, et n’a pas été lu. Cliquez pour en faire une ligne.</translation>
    </message>
</context>
<context>
    <name>LearningNotices</name>
    <message>
        <source>This project&apos;s model, “{}”, is not on this computer, so the shipped one is reading.</source>
        <translation>Le modèle de ce projet, «&#xa0;{}&#xa0;», n’est pas sur cet ordinateur&#xa0;: c’est le modèle fourni qui lit.</translation>
    </message>
    <message>
        <source>In typed lines that it was not shown, errors fell from {:.1f} to {:.1f} in 100 characters.</source>
        <translation>Sur des lignes saisies qu’il n’avait pas vues, les erreurs sont passées de {:.1f} à {:.1f} pour 100 caractères.</translation>
    </message>
    <message>
        <source>In lines that it was not shown, unsteady characters fell from {:.0f} to {:.0f} in 100.</source>
        <translation>Sur des lignes qu’il n’avait pas vues, les caractères instables sont passés de {:.0f} à {:.0f} sur 100.</translation>
    </message>
    <message>
        <source>htrdesk has learnt more of the hand of {}, and is reading the unchecked lines again.</source>
        <translation>htrdesk connaît mieux l’écriture de {}, et relit les lignes non vérifiées.</translation>
    </message>
    <message>
        <source>The hand or the script seems to change at page {}.</source>
        <translation>La main ou l’écriture semble changer à la page {}.</translation>
    </message>
    <message>
        <source>A new writer starts there</source>
        <translation>Un nouveau scripteur commence là</translation>
    </message>
    <message>
        <source>Same writer: type lines there</source>
        <translation>Même scripteur&#xa0;: y saisir des lignes</translation>
    </message>
    <message>
        <source>The transcript fits no line that is still to be checked.</source>
        <translation>La transcription ne correspond à aucune ligne restant à vérifier.</translation>
    </message>
    <message>
        <source>Lines that took the transcript&apos;s text: {}. Lines that have it as a draft, to look at: {}.</source>
        <translation>Lignes qui ont pris le texte de la transcription&#xa0;: {}. Lignes qui l’ont en brouillon, à regarder&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Pages that got nothing: {}.</source>
        <translation>Pages qui n’ont rien reçu&#xa0;: {}.</translation>
    </message>
    <message>
        <source>List the drafts</source>
        <translation>Lister les brouillons</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Key to the highlights</source>
        <translation>Légende des marques</translation>
    </message>
    <message>
        <source>Check this word: it may well be wrong</source>
        <translation>Mot à vérifier&#xa0;: il risque fort d’être faux</translation>
    </message>
    <message>
        <source>Fused: the two models differed, and the likelier won</source>
        <translation>Fusionné&#xa0;: les deux modèles différaient, le plus probable l’a emporté</translation>
    </message>
    <message>
        <source>Out of context: no typed line has this character yet</source>
        <translation>Hors contexte&#xa0;: aucune ligne saisie n’a encore ce caractère</translation>
    </message>
    <message>
        <source>Chosen to fit the language, among letters that look alike</source>
        <translation>Choisi d’après la langue, parmi des lettres qui se ressemblent</translation>
    </message>
    <message>
        <source>Looks struck out, but stays until you press Ctrl+3</source>
        <translation>Semble barré, mais reste jusqu’à ce que vous pressiez Ctrl+3</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Words to check: {} here, {} in all</source>
        <translation>À vérifier&#xa0;: {} ici, {} en tout</translation>
    </message>
    <message>
        <source>Words to check: {}</source>
        <translation>Mots à vérifier&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>LetterPalette</name>
    <message>
        <source>Special letters</source>
        <translation>Caractères spéciaux</translation>
    </message>
</context>
<context>
    <name>LibraryDialog</name>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Lire ce projet avec lui</translation>
    </message>
    <message>
        <source>A model&apos;s file has no scans and no text, though it has learnt from them.</source>
        <translation>Le fichier d’un modèle ne contient ni images ni texte, bien qu’il en ait appris.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>The shipped model</source>
        <translation>Le modèle fourni</translation>
    </message>
    <message>
        <source>htrdesk models (*{})</source>
        <translation>Modèles htrdesk (*{})</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Importer un modèle</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Exporter le modèle</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>Renommer le modèle</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>“{}” will be gone from this computer. Projects that use it go back to the shipped model.</source>
        <translation>«&#xa0;{}&#xa0;» disparaîtra de cet ordinateur. Les projets qui l’utilisent reviendront au modèle fourni.</translation>
    </message>
    <message>
        <source>Delete the model</source>
        <translation>Supprimer le modèle</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Put the cursor in the text where the line should be split.</source>
        <translation>Placez le curseur dans le texte, là où la ligne doit être coupée.</translation>
    </message>
    <message>
        <source>Who wrote this line?</source>
        <translation>Qui a écrit cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Scripteur</translation>
    </message>
    <message>
        <source>The page&apos;s writer</source>
        <translation>Le scripteur de la page</translation>
    </message>
</context>
<context>
    <name>LineEditor</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
</context>
<context>
    <name>LineList</name>
    <message>
        <source>Lines of this page</source>
        <translation>Lignes de cette page</translation>
    </message>
    <message>
        <source>No writing was found on this page. To add a line, choose “Draw a line”.</source>
        <translation>Aucune écriture n’a été trouvée sur cette page. Pour ajouter une ligne, choisissez «&#xa0;Tracer une ligne&#xa0;».</translation>
    </message>
    <message>
        <source>Looking for the lines…</source>
        <translation>Recherche des lignes…</translation>
    </message>
</context>
<context>
    <name>LineNotes</name>
    <message>
        <source>does not teach</source>
        <translation>hors apprentissage</translation>
    </message>
    <message>
        <source>another program&apos;s reading</source>
        <translation>lecture d’un autre programme</translation>
    </message>
    <message>
        <source>from the transcript</source>
        <translation>d’après la transcription</translation>
    </message>
    <message>
        <source>left out of exports</source>
        <translation>omis des exports</translation>
    </message>
    <message>
        <source>inserted after “{}”</source>
        <translation>inséré après «&#xa0;{}&#xa0;»</translation>
    </message>
    <message>
        <source>inserted at the start</source>
        <translation>inséré au début</translation>
    </message>
    <message>
        <source>in the margin</source>
        <translation>dans la marge</translation>
    </message>
    <message>
        <source>page number</source>
        <translation>numéro de page</translation>
    </message>
    <message>
        <source>stamp</source>
        <translation>cachet</translation>
    </message>
    <message>
        <source>the teacher&apos;s ink: not in the pupil&apos;s text</source>
        <translation>encre de l’enseignant&#xa0;: hors du texte de l’élève</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>le nom</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>hidden: {}</source>
        <translation>masqué&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>LineRow</name>
    <message>
        <source>Text of line {}</source>
        <translation>Texte de la ligne {}</translation>
    </message>
    <message>
        <source>Ink of line {}</source>
        <translation>Image de la ligne {}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>{} (rescued)</source>
        <translation>{} (sauvé)</translation>
    </message>
    <message>
        <source>{} (copy)</source>
        <translation>{} (copie)</translation>
    </message>
    <message>
        <source>Save everything elsewhere</source>
        <translation>Tout enregistrer ailleurs</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is going into today&apos;s backup.</source>
        <translation>Rien n’est perdu&#xa0;: votre travail va dans la sauvegarde du jour.</translation>
    </message>
    <message>
        <source>Your work is now only in this window.</source>
        <translation>Votre travail n’est plus que dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Save everything elsewhere…</source>
        <translation>Tout enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>A backup has later work than this project. An older copy may have taken the project&apos;s place.</source>
        <translation>Une sauvegarde contient un travail plus récent que ce projet. Une copie plus ancienne a peut-être pris sa place.</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nouveau projet…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Save everything else&amp;where…</source>
        <translation>&amp;Tout enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>S&amp;top or resume background work</source>
        <translation>&amp;Arrêter ou reprendre le travail de fond</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Thème du système</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>Ta&amp;gs</source>
        <translation>&amp;Balises</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Page</translation>
    </message>
    <message>
        <source>La&amp;yout</source>
        <translation>&amp;Mise en page</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>Tablea&amp;u</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Scripteur</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>C&amp;ollection</source>
        <translation>F&amp;onds</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Guides</source>
        <translation>&amp;Guides (en anglais)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About htrdesk</source>
        <translation>À propos &amp;de htrdesk</translation>
    </message>
    <message>
        <source>Say what you read, and htrdesk will show only the commands for that.</source>
        <translation>Dites ce que vous lisez, et htrdesk n’affichera que les commandes utiles.</translation>
    </message>
    <message>
        <source>A class</source>
        <translation>Une classe</translation>
    </message>
    <message>
        <source>A collection</source>
        <translation>Un fonds</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>Pro&amp;jets récents</translation>
    </message>
    <message>
        <source>Drag along the foot of the letters, from the start of the line to its end. Esc cancels.</source>
        <translation>Glissez au pied des lettres, du début à la fin de la ligne. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a box over the part to ignore. Esc cancels.</source>
        <translation>Tracez un cadre sur la partie à ignorer. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a box over the part to keep out of exports. Esc cancels.</source>
        <translation>Tracez un cadre sur la partie à exclure des exports. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a box around the lines that belong together. Esc cancels.</source>
        <translation>Tracez un cadre autour des lignes qui vont ensemble. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a box around the table. Esc cancels.</source>
        <translation>Tracez un cadre autour du tableau. Échap annule.</translation>
    </message>
    <message>
        <source>Drag a box around the place for the name, and then each answer&apos;s. Esc ends.</source>
        <translation>Tracez un cadre autour de la place du nom, puis de chaque réponse. Échap termine.</translation>
    </message>
    <message>
        <source>Click where the new border runs down the table. Esc cancels.</source>
        <translation>Cliquez là où la nouvelle bordure descend dans le tableau. Échap annule.</translation>
    </message>
    <message>
        <source>Click where the new border runs across the table. Esc cancels.</source>
        <translation>Cliquez là où la nouvelle bordure traverse le tableau. Échap annule.</translation>
    </message>
    <message>
        <source>Click the border to remove. Esc cancels.</source>
        <translation>Cliquez sur la bordure à retirer. Échap annule.</translation>
    </message>
    <message>
        <source>Enter: accept the line · Tab: next word to check · F8: this word is right · F1: guides</source>
        <translation>Entrée&#xa0;: valider la ligne · Tab&#xa0;: mot à vérifier suivant · F8&#xa0;: ce mot est juste · F1&#xa0;: guides</translation>
    </message>
    <message>
        <source>Or use the arrow keys, and Enter at each end.</source>
        <translation>Ou utilisez les flèches, et Entrée à chaque bout.</translation>
    </message>
    <message>
        <source>Note on this page: {}</source>
        <translation>Note sur cette page&#xa0;: {}</translation>
    </message>
    <message>
        <source>htrdesk projects (*{});;All files (*)</source>
        <translation>Projets htrdesk (*{});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nouveau projet</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>Turns handwriting into text, on this computer alone.

This project is kept in {}</source>
        <translation>Transcrit l’écriture manuscrite, sur ce seul ordinateur.
Cette traduction a été faite par un modèle de langue.

Ce projet est enregistré dans {}</translation>
    </message>
    <message>
        <source>Stop it and leave</source>
        <translation>Arrêter et quitter</translation>
    </message>
    <message>
        <source>A model is still being trained. If you leave now, it will not be kept.</source>
        <translation>Un modèle est encore en cours d’entraînement. Si vous quittez maintenant, il ne sera pas gardé.</translation>
    </message>
    <message>
        <source>The project&apos;s file is out of reach. Stay and save everything elsewhere, or your work will be lost.</source>
        <translation>Le fichier du projet est inaccessible. Restez et enregistrez tout ailleurs, sinon votre travail sera perdu.</translation>
    </message>
    <message>
        <source>Leave and lose it</source>
        <translation>Quitter et le perdre</translation>
    </message>
    <message>
        <source>Some of your text could not be saved. Stay, free some disk space, and it will be.</source>
        <translation>Une partie de votre texte n’a pas pu être enregistrée. Restez, libérez de la place, et elle le sera.</translation>
    </message>
    <message>
        <source>Copy it to the clipboard and leave</source>
        <translation>Le copier dans le presse-papiers et quitter</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Outfit</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Words to check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cadres</translation>
    </message>
    <message>
        <source>Page done</source>
        <translation>Page terminée</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>Élè&amp;ve</translation>
    </message>
    <message>
        <source>&amp;New pupil…</source>
        <translation>&amp;Nouvel élève…</translation>
    </message>
    <message>
        <source>&amp;Assign the line to a pupil…</source>
        <translation>&amp;Attribuer la ligne à un élève…</translation>
    </message>
    <message>
        <source>&amp;Forget this pupil…</source>
        <translation>&amp;Oublier cet élève…</translation>
    </message>
</context>
<context>
    <name>PageCommands</name>
    <message>
        <source>No unchecked text here was read by another program.</source>
        <translation>Aucun texte non vérifié n’a été lu ici par un autre programme.</translation>
    </message>
    <message>
        <source>A page cannot be marked as done before it has been read.</source>
        <translation>Une page ne peut être terminée avant d’avoir été lue.</translation>
    </message>
    <message>
        <source>{} pages are marked as done.</source>
        <translation>{} pages sont terminées.</translation>
    </message>
    <message>
        <source>{} pages are no longer done.</source>
        <translation>{} pages ne sont plus terminées.</translation>
    </message>
    <message>
        <source>Page and document details</source>
        <translation>Détails de la page et du document</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Folio label of this page</source>
        <translation>&amp;Folio de cette page</translation>
    </message>
    <message>
        <source>Document &amp;title</source>
        <translation>&amp;Titre du document</translation>
    </message>
    <message>
        <source>&amp;Reference code</source>
        <translation>&amp;Cote</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Date</translation>
    </message>
    <message>
        <source>&amp;Creator</source>
        <translation>&amp;Producteur</translation>
    </message>
    <message>
        <source>The language only helps to choose between letters that look alike. Words are never replaced.</source>
        <translation>La langue aide seulement à choisir entre des lettres qui se ressemblent. Aucun mot n’est remplacé.</translation>
    </message>
    <message>
        <source>Language of this project</source>
        <translation>Langue de ce projet</translation>
    </message>
    <message>
        <source>Decide for each document</source>
        <translation>Décider pour chaque document</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>Danois</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Néerlandais</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglais</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Allemand</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>Italien</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>Portugais</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Espagnol</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>Suédois</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>None: go by the ink alone</source>
        <translation>Aucune&#xa0;: s’en tenir au tracé</translation>
    </message>
    <message>
        <source>Who wrote the selected pages?</source>
        <translation>Qui a écrit les pages sélectionnées&#xa0;?</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>&amp;Pupil</source>
        <translation>Élè&amp;ve</translation>
    </message>
    <message>
        <source>&amp;Writer</source>
        <translation>&amp;Scripteur</translation>
    </message>
    <message>
        <source>htrdesk will pick five lines for you to correct, and learn this hand from them.</source>
        <translation>htrdesk choisira cinq lignes à vous faire corriger, et en apprendra cette écriture.</translation>
    </message>
    <message>
        <source>New pupil</source>
        <translation>Nouvel élève</translation>
    </message>
    <message>
        <source>New writer</source>
        <translation>Nouveau scripteur</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>This hand&apos;s pages in the document</source>
        <translation>Les pages de cette main dans le document</translation>
    </message>
    <message>
        <source>The selected pages: {}</source>
        <translation>Les pages sélectionnées&#xa0;: {}</translation>
    </message>
    <message>
        <source>&amp;Wrote</source>
        <translation>&amp;A écrit</translation>
    </message>
    <message>
        <source>Its ink and its words stay out of every export. They remain in the project and the original.</source>
        <translation>Son image et ses mots sont exclus de tout export. Ils restent dans le projet et dans l’original.</translation>
    </message>
    <message>
        <source>Hide this part</source>
        <translation>Masquer cette partie</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>It will not be read. Its ink is still in exported scans, unless you hide it too.</source>
        <translation>Elle ne sera pas lue. Elle reste visible sur les images exportées, sauf si vous la masquez aussi.</translation>
    </message>
    <message>
        <source>Ignore this part</source>
        <translation>Ignorer cette partie</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>on every page of the document that has the same print here</source>
        <translation>sur chaque page du document qui a ici le même imprimé</translation>
    </message>
    <message>
        <source>in this place on every page of the document</source>
        <translation>à cet endroit sur chaque page du document</translation>
    </message>
    <message>
        <source>on this page only</source>
        <translation>sur cette page seulement</translation>
    </message>
    <message>
        <source>&amp;Hide it</source>
        <translation>La &amp;masquer</translation>
    </message>
    <message>
        <source>&amp;Ignore it</source>
        <translation>L’&amp;ignorer</translation>
    </message>
</context>
<context>
    <name>PageList</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>PageModel</name>
    <message>
        <source>{} · withheld</source>
        <translation>{} · non publiée</translation>
    </message>
    <message>
        <source>With {}</source>
        <translation>Chez {}</translation>
    </message>
    <message>
        <source>✓✓ Reviewed</source>
        <translation>✓✓ Relue</translation>
    </message>
    <message>
        <source>{} unread · {} to check</source>
        <translation>{} non lu · {} à vérifier</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Pas encore lue</translation>
    </message>
    <message>
        <source>New · {} to check</source>
        <translation>Nouvelle · {} à vérifier</translation>
    </message>
    <message>
        <source>Started · {} to check</source>
        <translation>En cours · {} à vérifier</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Terminée</translation>
    </message>
    <message>
        <source>No writing found</source>
        <translation>Aucune écriture trouvée</translation>
    </message>
</context>
<context>
    <name>PageText</name>
    <message>
        <source>Text of this page</source>
        <translation>Texte de cette page</translation>
    </message>
    <message>
        <source>No writing was found on this page. To add a line, choose “Draw a line”.</source>
        <translation>Aucune écriture n’a été trouvée sur cette page. Pour ajouter une ligne, choisissez «&#xa0;Tracer une ligne&#xa0;».</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>That is {} lines, and only {} are left on this page.</source>
        <translation>Cela fait {} lignes, et il n’en reste que {} sur cette page.</translation>
    </message>
    <message>
        <source>That would replace lines that have been typed. Select them first.</source>
        <translation>Cela remplacerait des lignes déjà saisies. Sélectionnez-les d’abord.</translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>The scan and its lines</source>
        <translation>L’image et ses lignes</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Split into pupils</source>
        <translation>Répartir par élève</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Répartir</translation>
    </message>
    <message>
        <source>&amp;Every pupil has this many pages:</source>
        <translation>&amp;Chaque élève a ce nombre de pages&#xa0;:</translation>
    </message>
    <message>
        <source>Pages for each pupil</source>
        <translation>Pages par élève</translation>
    </message>
    <message>
        <source>Use the places where I &amp;marked “A new pupil starts here”</source>
        <translation>&amp;Utiliser mes repères «&#xa0;Un nouvel élève commence ici&#xa0;»</translation>
    </message>
    <message>
        <source>Paste the class list here: one name a line, in the order of the pages.</source>
        <translation>Collez ici la liste de classe&#xa0;: un nom par ligne, dans l’ordre des pages.</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message>
        <source>already known</source>
        <translation>déjà connu</translation>
    </message>
    <message>
        <source>Names: {}. Sets of pages: {}. They must be equal: take absent pupils out of the list.</source>
        <translation>Noms&#xa0;: {}. Lots de pages&#xa0;: {}. Il en faut autant&#xa0;: retirez les absents de la liste.</translation>
    </message>
    <message>
        <source>Pages are still being added. You can split them once they are all here.</source>
        <translation>Des pages sont encore en cours d’ajout. Vous pourrez les répartir quand elles seront toutes là.</translation>
    </message>
    <message>
        <source>This would take pages away from pupils who have names. Paste the class list.</source>
        <translation>Cela retirerait des pages à des élèves nommés. Collez la liste de classe.</translation>
    </message>
</context>
<context>
    <name>ReplaceDialog</name>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Replace in the ticked lines</source>
        <translation>Remplacer dans les lignes cochées</translation>
    </message>
    <message>
        <source>&amp;Find exactly</source>
        <translation>&amp;Rechercher exactement</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>Remplacer &amp;par</translation>
    </message>
    <message>
        <source>&amp;Whole words only</source>
        <translation>&amp;Mots entiers seulement</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Lines shown: {} of {}</source>
        <translation>Lignes affichées&#xa0;: {} sur {}</translation>
    </message>
</context>
<context>
    <name>ScanBar</name>
    <message>
        <source>Tools for the scan</source>
        <translation>Outils de l’image</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Luminosité</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>A word or a name</source>
        <translation>Un mot ou un nom</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>Chercher dans le projet</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>&amp;Yes, it says this</source>
        <translation>&amp;Oui, c’est bien cela</translation>
    </message>
    <message>
        <source>Correct the ⟨marked⟩ part of the chosen near match to the word that you searched for</source>
        <translation>Remplacer la partie ⟨marquée⟩ du résultat approché choisi par le mot recherché</translation>
    </message>
    <message>
        <source>Drafts from a transcript: {}.</source>
        <translation>Brouillons d’une transcription&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Found: {}. Near matches: {}.</source>
        <translation>Trouvés&#xa0;: {}. Approchés&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Only the closest are shown.</source>
        <translation>Seuls les plus proches sont affichés.</translation>
    </message>
    <message>
        <source>Pages not read yet: {}.</source>
        <translation>Pages pas encore lues&#xa0;: {}.</translation>
    </message>
    <message>
        <source>near match · {}</source>
        <translation>approché · {}</translation>
    </message>
</context>
<context>
    <name>SheetList</name>
    <message>
        <source>Sheets</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>follows on</source>
        <translation>suite</translation>
    </message>
    <message>
        <source>check the name</source>
        <translation>vérifier le nom</translation>
    </message>
    <message>
        <source>no name found</source>
        <translation>aucun nom trouvé</translation>
    </message>
    <message>
        <source>Blank: to be removed</source>
        <translation>Vierge&#xa0;: à retirer</translation>
    </message>
    <message>
        <source>Nobody on the list</source>
        <translation>Personne de la liste</translation>
    </message>
</context>
<context>
    <name>TableGrid</name>
    <message>
        <source>The table&apos;s cells</source>
        <translation>Les cellules du tableau</translation>
    </message>
</context>
<context>
    <name>Tagging</name>
    <message>
        <source>Tag</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Tag it</source>
        <translation>Baliser</translation>
    </message>
    <message>
        <source>&amp;Kind, or one of your own</source>
        <translation>&amp;Type, ou l’un des vôtres</translation>
    </message>
    <message>
        <source>As year-month-day</source>
        <translation>En année-mois-jour</translation>
    </message>
    <message>
        <source>Written out</source>
        <translation>Forme développée</translation>
    </message>
    <message>
        <source>What was meant</source>
        <translation>Ce qui était voulu</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Name in the index</source>
        <translation>Nom dans l’index</translation>
    </message>
    <message>
        <source>Note on this line</source>
        <translation>Note sur cette ligne</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Note</translation>
    </message>
    <message>
        <source>Note on this page</source>
        <translation>Note sur cette page</translation>
    </message>
    <message>
        <source>Other places that may say “{}”: {}.</source>
        <translation>Autres endroits où l’on lit peut-être «&#xa0;{}&#xa0;»&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Tag them too…</source>
        <translation>Les baliser aussi…</translation>
    </message>
    <message>
        <source>Choose those that say it, by clicking or with the space bar. A misread one is put right.</source>
        <translation>Choisissez ceux où on le lit, d’un clic ou avec la barre d’espace. Un mot mal lu est corrigé.</translation>
    </message>
    <message>
        <source>Tag the chosen ones</source>
        <translation>Baliser la sélection</translation>
    </message>
    <message>
        <source>Other places</source>
        <translation>Autres endroits</translation>
    </message>
</context>
<context>
    <name>TrainingDialog</name>
    <message>
        <source>Train a model for this collection</source>
        <translation>Entraîner un modèle pour ce fonds</translation>
    </message>
    <message>
        <source>Documents to learn from</source>
        <translation>Documents à apprendre</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Checked lines</source>
        <translation>Lignes vérifiées</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>&amp;Name of the model</source>
        <translation>&amp;Nom du modèle</translation>
    </message>
    <message>
        <source>&amp;Minutes, at most</source>
        <translation>&amp;Minutes, au plus</translation>
    </message>
    <message>
        <source>It learns the checked lines of these documents. Some pages are held back to test it.</source>
        <translation>Il apprend les lignes vérifiées de ces documents. Quelques pages sont mises de côté pour le tester.</translation>
    </message>
    <message>
        <source>The model is still being trained.</source>
        <translation>Le modèle est encore en cours d’entraînement.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>A model needs at least {}, on {} pages or more.</source>
        <translation>Un modèle en demande au moins {}, sur {} pages ou plus.</translation>
    </message>
    <message>
        <source>Checked lines: {}.</source>
        <translation>Lignes vérifiées&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Stop and keep it</source>
        <translation>Arrêter et le garder</translation>
    </message>
    <message>
        <source>Cutting out the lines…</source>
        <translation>Découpage des lignes…</translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation>Enregistrement du modèle…</translation>
    </message>
    <message>
        <source>Round {} is under way.</source>
        <translation>La passe {} est en cours.</translation>
    </message>
    <message>
        <source>Of 100 characters on the held-back pages, it gets {:.1f} wrong, and the shipped model {:.1f}.</source>
        <translation>Sur 100 caractères des pages mises de côté, il en lit mal {:.1f}, et le modèle fourni {:.1f}.</translation>
    </message>
    <message>
        <source>Read this project with it</source>
        <translation>Lire ce projet avec lui</translation>
    </message>
    <message>
        <source>It is kept as “{}”.</source>
        <translation>Il est gardé sous le nom «&#xa0;{}&#xa0;».</translation>
    </message>
    <message>
        <source>It did not come to read better than the shipped model, so it was not kept.</source>
        <translation>Il n’a pas fini par lire mieux que le modèle fourni, et n’a donc pas été gardé.</translation>
    </message>
</context>
<context>
    <name>Volunteering</name>
    <message>
        <source>These pages are for {}. When you have finished, close htrdesk and send this same file back.</source>
        <translation>Ces pages sont pour {}. Quand vous aurez fini, fermez htrdesk et renvoyez ce même fichier.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>The file has these pages and nothing of any other. Hidden parts stay behind.</source>
        <translation>Le fichier contient ces pages et rien des autres. Les parties masquées restent ici.</translation>
    </message>
    <message>
        <source>Hand pages out</source>
        <translation>Confier des pages</translation>
    </message>
    <message>
        <source>Make the file</source>
        <translation>Créer le fichier</translation>
    </message>
    <message>
        <source>&amp;Volunteer</source>
        <translation>&amp;Bénévole</translation>
    </message>
    <message>
        <source>The selected pages: {}</source>
        <translation>Les pages sélectionnées&#xa0;: {}</translation>
    </message>
    <message>
        <source>This item&apos;s pages: {}</source>
        <translation>Les pages de cette pièce&#xa0;: {}</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>&amp;Pages</translation>
    </message>
    <message>
        <source>&amp;Guidelines</source>
        <translation>&amp;Consignes</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Making the file</source>
        <translation>Création du fichier</translation>
    </message>
    <message>
        <source>Files that volunteers have sent back (*{});;All files (*)</source>
        <translation>Fichiers rendus par des bénévoles (*{});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Intégrer</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Intégration</translation>
    </message>
    <message>
        <source>Undoing the merge</source>
        <translation>Annulation de l’intégration</translation>
    </message>
    <message>
        <source>Send this file to the volunteer: {}</source>
        <translation>Envoyez ce fichier au bénévole&#xa0;: {}</translation>
    </message>
    <message>
        <source>Lines taken from {}: {}.</source>
        <translation>Lignes reprises de {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Pages that no longer match, and were left out: {}.</source>
        <translation>Pages qui ne correspondent plus, laissées de côté&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Lines that two people have changed: {}.</source>
        <translation>Lignes modifiées par deux personnes&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Choose between them…</source>
        <translation>Choisir entre elles…</translation>
    </message>
    <message>
        <source>Go through the changes…</source>
        <translation>Parcourir les modifications…</translation>
    </message>
</context>
<context>
    <name>VolunteersDialog</name>
    <message>
        <source>Volunteers</source>
        <translation>Bénévoles</translation>
    </message>
    <message>
        <source>Volunteer</source>
        <translation>Bénévole</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>Confié le</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Intégré le</translation>
    </message>
    <message>
        <source>&amp;Merge files…</source>
        <translation>&amp;Intégrer des fichiers…</translation>
    </message>
    <message>
        <source>Their &amp;changes…</source>
        <translation>&amp;Ses modifications…</translation>
    </message>
    <message>
        <source>Stop &amp;waiting</source>
        <translation>&amp;Ne plus attendre</translation>
    </message>
    <message>
        <source>&amp;Undo the last merge</source>
        <translation>&amp;Annuler la dernière intégration</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>pas encore</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Drop scans, photos or a PDF here</source>
        <translation>Déposez ici des images, des photos ou un PDF</translation>
    </message>
    <message>
        <source>htrdesk finds the lines and reads them.
Correct a few, pressing Enter after each, and it learns the hand.
Everything is saved as you go, and nothing leaves this computer.</source>
        <translation>htrdesk trouve les lignes et les lit.
Corrigez-en quelques-unes, en appuyant sur Entrée après chacune&#xa0;: il apprend l’écriture.
Tout est enregistré au fur et à mesure, et rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Add scans…</source>
        <translation>Ajouter des images…</translation>
    </message>
    <message>
        <source>Try the sample page</source>
        <translation>Essayer la page d’exemple</translation>
    </message>
</context>
<context>
    <name>WhereToKeepDialog</name>
    <message>
        <source>Where should htrdesk keep your work?</source>
        <translation>Où htrdesk doit-il garder votre travail&#xa0;?</translation>
    </message>
    <message>
        <source>Move it here</source>
        <translation>Le déplacer ici</translation>
    </message>
    <message>
        <source>Keep it here</source>
        <translation>Le garder ici</translation>
    </message>
    <message>
        <source>Your pages are in a hidden folder, which some computers empty when you log off.</source>
        <translation>Vos pages sont dans un dossier caché, que certains ordinateurs vident à la fermeture de session.</translation>
    </message>
    <message>
        <source>Your pages and their text are saved as you go, in one file with a few backups beside it.</source>
        <translation>Vos pages et leur texte sont enregistrés au fur et à mesure, dans un seul fichier avec quelques sauvegardes à côté.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>This folder is synced with {}, which will copy your scans and their text to its servers. If they must stay on this computer, choose another.</source>
        <translation>Ce dossier est synchronisé avec {}, qui copiera vos images et leur texte sur ses serveurs. S’ils doivent rester sur cet ordinateur, choisissez-en un autre.</translation>
    </message>
</context>
<context>
    <name>WordBar</name>
    <message>
        <source>Ink of this word</source>
        <translation>Image de ce mot</translation>
    </message>
    <message>
        <source>Tab goes to the next word to check. F4 shows other readings of any word.</source>
        <translation>Tab passe au mot à vérifier suivant. F4 montre d’autres lectures de tout mot.</translation>
    </message>
    <message>
        <source>The models have no other reading of this word.</source>
        <translation>Les modèles n’ont pas d’autre lecture de ce mot.</translation>
    </message>
</context>
<context>
    <name>WordReview</name>
    <message>
        <source>Words to check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>No word of this document needs checking.</source>
        <translation>Aucun mot de ce document n’est à vérifier.</translation>
    </message>
    <message>
        <source>Words left to check in this document: {}</source>
        <translation>Mots restant à vérifier dans ce document&#xa0;: {}</translation>
    </message>
    <message>
        <source>Type over the chosen word, or take a reading below. Enter goes on, and says that it is right.</source>
        <translation>Tapez par-dessus le mot choisi, ou prenez une lecture ci-dessous. Entrée le dit juste, et continue.</translation>
    </message>
    <message>
        <source>Other documents have {}. Choose one of their pages in the list.</source>
        <translation>D’autres documents en ont {}. Choisissez une de leurs pages dans la liste.</translation>
    </message>
    <message>
        <source>Ctrl+E exports the text.</source>
        <translation>Ctrl+E exporte le texte.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Transcribed</source>
        <translation>Transcrit</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Relu</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Fonds</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>Organisation</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Abbreviation</source>
        <translation>Abréviation</translation>
    </message>
    <message>
        <source>Sic</source>
        <translation>Sic</translation>
    </message>
    <message>
        <source>Supplied</source>
        <translation>Restitué</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>WordsDialog</name>
    <message>
        <source>Word counts and spelling</source>
        <translation>Nombre de mots et orthographe</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Anglais britannique</translation>
    </message>
    <message>
        <source>US English</source>
        <translation>Anglais américain</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Français</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Word counts</source>
        <translation>Nombre de mots</translation>
    </message>
    <message>
        <source>Misspelt words</source>
        <translation>Mots mal orthographiés</translation>
    </message>
    <message>
        <source>This &amp;is a word</source>
        <translation>&amp;Ce mot existe</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>&amp;Word counts</source>
        <translation>&amp;Nombre de mots</translation>
    </message>
    <message>
        <source>&amp;Spelling</source>
        <translation>&amp;Orthographe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>All assignments</source>
        <translation>Tous les devoirs</translation>
    </message>
    <message>
        <source>Hunspell dictionaries (*.dic)</source>
        <translation>Dictionnaires Hunspell (*.dic)</translation>
    </message>
    <message>
        <source>Looking the words up…</source>
        <translation>Recherche des mots…</translation>
    </message>
    <message>
        <source>Words: {}. Only those that are checked, or very clearly written, count.</source>
        <translation>Mots&#xa0;: {}. Seuls comptent ceux qui sont vérifiés ou très clairement écrits.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tel qu’écrit</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>Folder for the spreadsheet</source>
        <translation>Dossier du tableau</translation>
    </message>
</context>
<context>
    <name>WorkDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>WritersPanel</name>
    <message>
        <source>Writers</source>
        <translation>Scripteurs</translation>
    </message>
    <message>
        <source>Writer</source>
        <translation>Scripteur</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Lines that teach this hand</source>
        <translation>Lignes qui enseignent cette écriture</translation>
    </message>
    <message>
        <source>Remove example</source>
        <translation>Retirer l’exemple</translation>
    </message>
    <message>
        <source>Tune the model to this hand</source>
        <translation>Adapter le modèle à cette main</translation>
    </message>
    <message>
        <source>Untick to read this writer with the model as it was shipped</source>
        <translation>Décochez pour lire ce scripteur avec le modèle tel que fourni</translation>
    </message>
    <message>
        <source>Learn from untyped lines too</source>
        <translation>Apprendre des lignes non saisies</translation>
    </message>
    <message>
        <source>Only for pages that are all in this one hand</source>
        <translation>Seulement pour des pages toutes de cette main</translation>
    </message>
    <message>
        <source>Lines that teach this hand:</source>
        <translation>Exemples de cette écriture&#xa0;:</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Export writer</source>
        <translation>Exporter le scripteur</translation>
    </message>
    <message>
        <source>Import writer</source>
        <translation>Importer un scripteur</translation>
    </message>
    <message>
        <source>Examples added to {}: {}.</source>
        <translation>Exemples ajoutés à {}&#xa0;: {}.</translation>
    </message>
    <message>
        <source>That writer&apos;s examples were all here already.</source>
        <translation>Les exemples de ce scripteur étaient déjà tous là.</translation>
    </message>
    <message>
        <source>Their examples are erased, and so is their name, in titles and file names too. The project&apos;s backups are deleted. This cannot be undone, and nor can anything that you did before it. Original scans, exports and your own copies of the project are not touched.</source>
        <translation>Ses exemples sont effacés, ainsi que son nom, y compris dans les titres et les noms de fichiers. Les sauvegardes du projet sont supprimées. Ni cela ni ce que vous avez fait avant ne pourra être annulé. Les images d’origine, les exports et vos propres copies du projet ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Forget this pupil</source>
        <translation>Oublier cet élève</translation>
    </message>
    <message>
        <source>Forget this writer</source>
        <translation>Oublier ce scripteur</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Erase their &amp;pages and text too</source>
        <translation>&amp;Effacer aussi les pages et leur texte</translation>
    </message>
    <message>
        <source>Their pages stay as they are, with any name that is written on them.</source>
        <translation>Ses pages restent telles quelles, avec tout nom qui y est écrit.</translation>
    </message>
    <message>
        <source>Lines by other writers on those pages: {}. They stay, with the rest of the page blank.</source>
        <translation>Lignes d’autres scripteurs sur ces pages&#xa0;: {}. Elles restent, le reste de la page étant blanchi.</translation>
    </message>
    <message>
        <source>Waiting for the work on files to finish…</source>
        <translation>En attente de la fin du travail sur les fichiers…</translation>
    </message>
    <message>
        <source>htrdesk writers (*{})</source>
        <translation>Scripteurs htrdesk (*{})</translation>
    </message>
    <message>
        <source>kept without its page</source>
        <translation>gardé sans sa page</translation>
    </message>
    <message>
        <source>Pages learnt from: {}. Typed lines: {}.</source>
        <translation>Pages apprises&#xa0;: {}. Lignes saisies&#xa0;: {}.</translation>
    </message>
    <message>
        <source>Tuned on {} lines.</source>
        <translation>Adapté sur {} lignes.</translation>
    </message>
    <message>
        <source>Read with the shipped model.</source>
        <translation>Lu avec le modèle fourni.</translation>
    </message>
</context>
<context>
    <name>_Cells</name>
    <message>
        <source>figures</source>
        <translation>chiffres</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>dates</translation>
    </message>
    <message>
        <source>names</source>
        <translation>noms</translation>
    </message>
    <message>
        <source>To check: {}</source>
        <translation>À vérifier&#xa0;: {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>Writer {}</source>
        <translation>Scripteur {}</translation>
    </message>
    <message>
        <source>Unsorted {}</source>
        <translation>Non trié {}</translation>
    </message>
    <message>
        <source>Open or create another project…</source>
        <translation>Ouvrir ou créer un autre projet…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
</context>
</TS>
