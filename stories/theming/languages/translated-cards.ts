import {
  TOOL_CALL_STATUSES,
  type ToolCallCardProps,
  type ToolCallDisplay,
  type ToolCallStatus,
} from 'toolcards';
import { sampleCards } from '../../fixtures/calls';

/** Names, data and error texts belong to the tools, so an app translates them there and not in `labels`. */
function translate(calls: Record<ToolCallStatus, Partial<ToolCallDisplay>>): ToolCallCardProps[] {
  return TOOL_CALL_STATUSES.map((status) => ({
    ...sampleCards[status],
    displayName: calls[status].displayName,
    toolCall: { ...sampleCards[status].toolCall, ...calls[status] },
    defaultOpen: status === 'completed',
  }));
}

const progress = { value: 1240, total: 2000 };

export const germanCards = translate({
  pending: { displayName: 'E-Mail senden' },
  approval_requested: {
    displayName: 'Mitglied einladen',
    arguments: { adresse: 'neu@example.com', projekt: 'Abrechnung', rolle: 'Verwaltung' },
  },
  executing: { displayName: 'Rechnungen exportieren', progress },
  completed: {
    displayName: 'Konten suchen',
    arguments: { suche: 'Finanzen' },
    result: [
      { adresse: 'lohn@example.com', rolle: 'Leitung', projekte: 12 },
      { adresse: 'revision@example.com', rolle: 'Gast', projekte: 3 },
    ],
  },
  error: {
    displayName: 'Wetter abrufen',
    arguments: { stadt: 'Lissabon' },
    error: 'Der Wetterdienst antwortet nicht.',
  },
  denied: { displayName: 'Eintrag löschen', denialReason: 'Bitte nur archivieren.' },
  stopped: { displayName: 'Abfrage ausführen' },
});

export const arabicCards = translate({
  pending: { displayName: 'إرسال بريد' },
  approval_requested: {
    displayName: 'دعوة عضو',
    arguments: { البريد: 'new.hire@example.com', المشروع: 'خدمة الفوترة', الدور: 'مشرف' },
  },
  executing: { displayName: 'تصدير الفواتير', progress },
  completed: {
    displayName: 'البحث عن مستخدمين',
    arguments: { البحث: 'فريق المالية' },
    result: [
      { البريد: 'payroll@example.com', الدور: 'مالك', المشاريع: 12 },
      { البريد: 'audit@example.com', الدور: 'مشاهد', المشاريع: 3 },
    ],
  },
  error: { displayName: 'حالة الطقس', arguments: { المدينة: 'لشبونة' }, error: 'خدمة الطقس لا تستجيب.' },
  denied: { displayName: 'حذف سجل', denialReason: 'انقله إلى الأرشيف.' },
  stopped: { displayName: 'تشغيل استعلام' },
});

export const frenchCards = translate({
  pending: { displayName: 'Envoyer un e-mail' },
  approval_requested: {
    displayName: 'Inviter un membre',
    arguments: { adresse: 'recrue@example.com', projet: 'Facturation', fonction: 'Administration' },
  },
  executing: { displayName: 'Exporter les factures', progress },
  completed: {
    displayName: 'Chercher des comptes',
    arguments: { recherche: 'Finances' },
    result: [
      { adresse: 'paie@example.com', fonction: 'Direction', projets: 12 },
      { adresse: 'audit@example.com', fonction: 'Invité', projets: 3 },
    ],
  },
  error: {
    displayName: 'Obtenir la météo',
    arguments: { ville: 'Lisbonne' },
    error: 'Le service météo ne répond pas.',
  },
  denied: { displayName: 'Supprimer une fiche', denialReason: 'Archivez-la plutôt.' },
  stopped: { displayName: 'Exécuter une requête' },
});

export const japaneseCards = translate({
  pending: { displayName: 'メールを送信' },
  approval_requested: {
    displayName: 'メンバーを招待',
    arguments: { 宛先: 'new.hire@example.com', 案件: '請求サービス', 役割: '管理者' },
  },
  executing: { displayName: '請求書を書き出す', progress },
  completed: {
    displayName: 'ユーザーを検索',
    arguments: { 検索語: '経理部' },
    result: [
      { 宛先: 'payroll@example.com', 役割: 'owner', 案件数: 12 },
      { 宛先: 'audit@example.com', 役割: 'viewer', 案件数: 3 },
    ],
  },
  error: {
    displayName: '天気を取得',
    arguments: { 都市: 'リスボン' },
    error: '天気サービスが応答しません。',
  },
  denied: { displayName: 'レコードを削除', denialReason: 'アーカイブしてください。' },
  stopped: { displayName: 'クエリを実行' },
});
